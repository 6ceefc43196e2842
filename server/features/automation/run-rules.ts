import { today } from '#server/platform/clock.ts';
import { type Context, enqueue, inTransaction, SYSTEM } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { AutomationRule } from '#server/platform/generated/client.ts';
import { safeMessage } from '#server/platform/log.ts';
import { HOUR_MS, startOfManilaDay } from '#shared/days.ts';
import { MORNING_HOUR, ruleKey, type RuleKey } from '#shared/features/automation.ts';
import { deliverEmailJob, emailRow } from '../mail/queue-email.ts';
import { ownerOrAManager } from '../tasks/assignment.ts';
import { createTask } from '../tasks/write-task.ts';
import { dueOccasions, type Occasion } from './occasions.ts';
import { emailWriter, ownerOf, taskTitle } from './rule-message.ts';
import { obstacleTo, readRule } from './rules.ts';

const BATCH = 200;
const MAX_TITLE_LENGTH = 200;

export function thisMorning(ctx: Context): Date {
  return new Date(startOfManilaDay(today(ctx.clock)).getTime() + MORNING_HOUR * HOUR_MS);
}

interface Firing {
  id: string;
  due: Occasion;
}

async function makeEmails(ctx: Context, key: RuleKey, firings: Firing[]): Promise<void> {
  const write = await emailWriter(ctx, key);
  const sendAt = new Date(Math.max(ctx.clock.now().getTime(), thisMorning(ctx).getTime()));
  const data: Prisma.EmailCreateManyInput[] = [];
  for (const { id, due } of firings) {
    data.push(
      emailRow(ctx, {
        audience: 'staff',
        to: due.address ?? [],
        ...(await write(due)),
        clientId: due.client.id,
        isFinancial: key === 'instalment',
        needs: ['crm:view'],
        purpose: { kind: 'rule', id },
        sendAt,
      }),
    );
  }
  const emails = await ctx.db.email.createManyAndReturn({ data, select: { id: true, purposeId: true } });
  await ctx.db.$executeRaw`
    UPDATE "RuleFiring" firing SET "emailId" = email.id
    FROM unnest(${emails.map(({ id }) => id)}::uuid[], ${emails.map(({ purposeId }) => purposeId)}::uuid[]) email (id, firing)
    WHERE firing.id = email.firing`;
  if (sendAt <= ctx.clock.now()) for (const { id } of emails) enqueue(ctx, deliverEmailJob, { emailId: id });
}

async function makeTask(ctx: Context, key: RuleKey, { id, due: occasion }: Firing): Promise<void> {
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
  await ctx.db.ruleFiring.update({ where: { id }, data: { taskId: task.id } });
}

/** Of two workers, the one whose firing is stored goes on. Clients are taken in a merge's order, against deadlock. */
function fire(ctx: Context, { key, action }: AutomationRule, occasions: Occasion[]): Promise<number> {
  const ordered = [...occasions].sort(
    (a, b) => Number(a.client.id > b.client.id) - Number(a.client.id < b.client.id),
  );
  return inTransaction(ctx, async (ctx) => {
    const createdAt = ctx.clock.now();
    const stored = await ctx.db.ruleFiring.createManyAndReturn({
      data: ordered.map(({ recordId, occasion, client }) => ({
        rule: key,
        recordId,
        occasion,
        clientId: client.id,
        createdAt,
      })),
      select: { id: true, recordId: true, occasion: true },
      skipDuplicates: true,
    });
    const firings = stored.flatMap(({ id, recordId, occasion }) => {
      const due = ordered.find((each) => each.recordId === recordId && each.occasion === occasion);
      return due ? { id, due } : [];
    });
    if (firings.length === 0) return 0;
    if (action === 'email') await makeEmails(ctx, key, firings);
    else for (const firing of firings) await makeTask(ctx, key, firing);
    return firings.length;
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
  async function fireEach(occasions: Occasion[]): Promise<void> {
    for (const occasion of occasions) {
      try {
        fired += await fire(ctx, rule, [occasion]);
      } catch (error) {
        failure ??= error;
      }
    }
  }

  let batch: Occasion[] = [];
  do {
    batch = await dueOccasions(ctx, rule, BATCH, batch.at(-1));
    // Emails are written together, and one by one only if that fails.
    const together =
      rule.action === 'email' && batch.length > 1 ? await fire(ctx, rule, batch).catch(() => null) : null;
    if (together === null) await fireEach(batch);
    else fired += together;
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
