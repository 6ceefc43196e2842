import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction, SYSTEM } from '#server/platform/context.ts';
import type { AutomationRule } from '#server/platform/generated/client.ts';
import { safeMessage } from '#server/platform/log.ts';
import { HOUR_MS, startOfManilaDay } from '#shared/days.ts';
import { MORNING_HOUR, ruleKey, type RuleKey } from '#shared/features/automation.ts';
import { queueEmail } from '../mail/queue-email.ts';
import { ownerOrAManager } from '../tasks/assignment.ts';
import { createTask } from '../tasks/write-task.ts';
import { dueOccasions, type Occasion } from './occasions.ts';
import { ownerOf, taskTitle, writeEmail } from './rule-message.ts';
import { obstacleTo, readRule } from './rules.ts';

const BATCH = 200;
const MAX_TITLE_LENGTH = 200;

export function thisMorning(ctx: Context): Date {
  return new Date(startOfManilaDay(today(ctx.clock)).getTime() + MORNING_HOUR * HOUR_MS);
}

async function makeEmail(ctx: Context, key: RuleKey, occasion: Occasion, firingId: string): Promise<string> {
  const email = await queueEmail(ctx, {
    audience: 'staff',
    to: occasion.address ?? [],
    ...(await writeEmail(ctx, key, occasion)),
    clientId: occasion.client.id,
    isFinancial: key === 'instalment',
    needs: ['crm:view'],
    purpose: { kind: 'rule', id: firingId },
    sendAt: new Date(Math.max(ctx.clock.now().getTime(), thisMorning(ctx).getTime())),
  });
  return email.id;
}

async function makeTask(ctx: Context, key: RuleKey, occasion: Occasion): Promise<string> {
  const { recordId, facts, client } = occasion;
  const task = await createTask(ctx, {
    title: taskTitle(key, occasion).slice(0, MAX_TITLE_LENGTH).toWellFormed(),
    priority: facts.overdue ? 'high' : 'medium',
    dueDate: today(ctx.clock),
    assigneeId: await ownerOrAManager(ctx, ownerOf(occasion)),
    clientId: client.id,
    ...(facts.kind === 'booking' && { bookingId: recordId }),
    ...(facts.kind === 'trip' && { tripId: recordId }),
  });
  return task.id;
}

/** Of two workers, the one whose firing is stored goes on. */
function fire(ctx: Context, { key, action }: AutomationRule, due: Occasion): Promise<boolean> {
  const { recordId, occasion, client } = due;
  return inTransaction(ctx, async (ctx) => {
    const [firing] = await ctx.db.ruleFiring.createManyAndReturn({
      data: { rule: key, recordId, occasion, clientId: client.id, createdAt: ctx.clock.now() },
      skipDuplicates: true,
    });
    if (!firing) return false;
    const data =
      action === 'email'
        ? { emailId: await makeEmail(ctx, key, due, firing.id) }
        : { taskId: await makeTask(ctx, key, due) };
    await ctx.db.ruleFiring.update({ where: { id: firing.id }, data });
    return true;
  });
}

/** Fires for all that is due, and says how often. One record's failure holds up no other. */
export async function runRule(caller: Context, key: RuleKey): Promise<number> {
  const ctx = { ...caller, actor: SYSTEM };
  const rule = await readRule(ctx, key);
  if (!rule.enabled) return 0;
  if (await obstacleTo(ctx, rule)) {
    // What falls due meanwhile becomes backlog, so that it cannot pile up and all go later.
    await ctx.db.automationRule.update({ where: { key }, data: { since: ctx.clock.now() } });
    return 0;
  }

  let fired = 0;
  let failure: unknown;
  let batch: Occasion[] = [];
  do {
    batch = await dueOccasions(ctx, rule, BATCH, batch.at(-1));
    for (const occasion of batch) {
      try {
        if (await fire(ctx, rule, occasion)) fired++;
      } catch (error) {
        failure ??= error;
      }
    }
  } while (batch.length === BATCH);
  if (failure) throw new Error(safeMessage(failure), { cause: failure });
  return fired;
}

/** Every hour. */
export async function runRules(ctx: Context): Promise<void> {
  const failures: string[] = [];
  for (const key of ruleKey.options) {
    await runRule(ctx, key).catch((error: unknown) => failures.push(`${key}: ${safeMessage(error)}`));
  }
  if (failures.length > 0) throw new Error(failures.join('; '));
}
