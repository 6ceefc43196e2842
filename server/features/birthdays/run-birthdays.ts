import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { safeMessage } from '#server/platform/log.ts';
import { birthdaySettings, obstacleTo, readRule } from '../automation/rules.ts';
import { runRule, thisMorning } from '../automation/run-rules.ts';
import { readSettings, writeSettings } from '../settings/setting.ts';
import { syncBirthdayEvents } from './birthday-events.ts';

/** Null when its switch is off. */
type Part = { count: number } | { problem: string } | null;

interface BirthdayRun {
  events: Part;
  greetings: Part;
  greetsBy: 'email' | 'task';
  /** The emails wait for the morning. */
  isEarly: boolean;
}

/** The calendar's failure does not stop the greetings, nor the other way round. */
async function runParts(
  ctx: Context,
  describe: (error: unknown) => string,
): Promise<Pick<BirthdayRun, 'events' | 'greetings'>> {
  const attempt = (work: Promise<number>): Promise<Part> =>
    work.then(
      (count) => ({ count }),
      (error: unknown) => ({ problem: describe(error) }),
    );
  const { calendarSync } = await readSettings(ctx, birthdaySettings);
  const greetings = await attempt(runRule(ctx, 'birthday'));
  const events = calendarSync ? await attempt(syncBirthdayEvents(ctx)) : null;
  await writeSettings(ctx, birthdaySettings, { lastRunAt: ctx.clock.now().toISOString() });
  return { events, greetings };
}

/** Every day. */
export async function runBirthdays(ctx: Context): Promise<void> {
  if (!(await readSettings(ctx, birthdaySettings)).enabled) return;
  const parts = Object.values(await runParts(ctx, safeMessage));
  const problems = parts.flatMap((part) => (part && 'problem' in part ? part.problem : []));
  if (problems.length > 0) throw new Error(problems.join('; '));
}

export async function runBirthdaysNow(ctx: Context): Promise<BirthdayRun> {
  if (!(await readSettings(ctx, birthdaySettings)).enabled) throw new AppError('BIRTHDAYS_OFF');
  const { events, greetings } = await runParts(ctx, (error) => {
    ctx.log.error({ error }, 'The birthday run failed');
    return 'Try again. If it keeps failing, ask an administrator to look at the log.';
  });
  const rule = await readRule(ctx, 'birthday');
  const problem = await obstacleTo(ctx, rule);
  const outcome = problem ? { problem } : greetings;
  return {
    events,
    greetings: rule.enabled ? outcome : null,
    greetsBy: rule.action,
    isEarly: ctx.clock.now() < thisMorning(ctx),
  };
}
