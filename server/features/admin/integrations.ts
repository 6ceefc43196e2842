import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '#server/platform/context.ts';
import { safeMessage } from '#server/platform/log.ts';
import { formatInstant } from '#shared/days.ts';
import { INTEGRATION_NAMES, type IntegrationId, type IntegrationStatus } from '#shared/features/admin.ts';
import { plural } from '#shared/text.ts';
import { readAccount } from '../channels/accounts.ts';
import { readGoogleApp } from '../google/google-app.ts';
import { isAssistantConfigured } from '../settings/assistant-settings.ts';
import { queueFigures } from './queue-figures.ts';

const STORAGE_LIMIT_MS = 5000;

const VARIABLES = {
  email: 'SMTP_URL',
  google: 'GOOGLE_CLIENT_ID',
  calendar: 'GOOGLE_CLIENT_ID',
  telegram: 'TELEGRAM_BOT_TOKEN',
  sms: 'SEMAPHORE_API_KEY',
  push: null,
  assistant: 'OPENAI_API_KEY',
  storage: 'S3_BUCKET',
  queue: 'REDIS_URL',
} as const satisfies Record<IntegrationId, keyof Context['config'] | null>;

interface Finding {
  status: IntegrationStatus;
  /** What the status rests on. It may quote an outside service, so it is for admins. */
  detail: string;
}

export interface IntegrationState extends Finding {
  id: IntegrationId;
  name: string;
  /** Where its settings come from. Null when it has none, or runs on its default. */
  source: 'environment' | 'settings' | null;
  /** The environment variable that sets it, and wins over Settings. */
  variable: string | null;
}

type ServiceId = Exclude<IntegrationId, 'storage' | 'queue'>;
export type ServiceStatuses = Record<ServiceId, IntegrationStatus>;

interface Attempt {
  status: string;
  attemptedAt: Date | null;
  problem: string | null;
}

const ATTEMPT = { status: true, attemptedAt: true, problem: true } as const;
/** A message that waits for its next try has a problem too. */
const OUTCOMES = [
  { status: 'sent' },
  { status: 'failed' },
  { status: 'pending', problem: { not: null } },
] as const;

const notConfigured = (detail: string): Finding => ({ status: 'not_configured', detail });

function judgeLatest(attempts: (Attempt | null)[]): Finding {
  const [last] = attempts
    .flatMap((attempt) => (attempt?.attemptedAt ? [{ ...attempt, at: attempt.attemptedAt }] : []))
    .toSorted((a, b) => b.at.getTime() - a.at.getTime());
  if (!last) return { status: 'set_up', detail: 'Nothing has been sent yet.' };
  const when = formatInstant(last.at);
  return last.status === 'sent'
    ? { status: 'working', detail: `Last sent ${when}.` }
    : {
        status: 'needs_attention',
        detail: `The last attempt, ${when}, failed. ${last.problem ?? ''}`.trim(),
      };
}

async function email(ctx: Context): Promise<Finding> {
  if (!(await readAccount(ctx, 'email'))) return notConfigured('Sends quotes, invoices and invitations.');
  const latest = OUTCOMES.map((outcome) =>
    ctx.db.email.findFirst({
      where: { ...outcome, sendAs: null, attemptedAt: { not: null } },
      orderBy: { sendAt: 'desc' },
      select: ATTEMPT,
    }),
  );
  return judgeLatest(await Promise.all(latest));
}

async function channel(ctx: Context, name: 'telegram' | 'sms' | 'push', purpose: string): Promise<Finding> {
  if (!(await readAccount(ctx, name))) return notConfigured(purpose);
  const latest = OUTCOMES.map((outcome) =>
    ctx.db.noticeDelivery.findFirst({
      where: { ...outcome, channel: name, attemptedAt: { not: null } },
      orderBy: { sendAt: 'desc' },
      select: ATTEMPT,
    }),
  );
  return judgeLatest(await Promise.all(latest));
}

async function google(ctx: Context, use: 'mail' | 'calendar', purpose: string): Promise<Finding> {
  if (!(await readGoogleApp(ctx))) return notConfigured(purpose);
  const grants = await ctx.db.googleGrant.findMany({
    where: { use, user: { deactivatedAt: null } },
    include: { gmailSyncs: true },
    orderBy: { id: 'asc' },
  });
  if (grants.length === 0) return { status: 'set_up', detail: 'Nobody has connected an account yet.' };
  const calendars = use === 'calendar' ? await ctx.db.googleCalendar.findMany() : [];

  const problems = grants.flatMap(({ account, userId, sealedRefreshToken, problem, gmailSyncs }) => {
    const syncs = [
      ...gmailSyncs,
      ...calendars.filter((one) => one.userId === userId && one.account === account),
    ];
    const why = sealedRefreshToken
      ? (problem ?? syncs.find((sync) => sync.problem)?.problem)
      : 'Its owner must connect it again.';
    return why ? [`${account}: ${why}`] : [];
  });
  return problems.length > 0
    ? { status: 'needs_attention', detail: problems.join(' ') }
    : { status: 'working', detail: `${plural(grants.length, 'account')} connected.` };
}

async function assistant(ctx: Context): Promise<Finding> {
  if (!(await isAssistantConfigured(ctx)))
    return notConfigured('Answers an admin’s questions about the agency.');
  const last = await ctx.db.assistantTurn.findFirst({
    // A question asked before there was a key fails with no problem, and says nothing of the service.
    where: { OR: [{ type: { in: ['chat', 'action'] } }, { problem: { not: null } }] },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    select: { type: true, problem: true, createdAt: true },
  });
  if (!last) return { status: 'set_up', detail: 'Nothing has been asked yet.' };
  const when = formatInstant(last.createdAt);
  return last.type === 'error'
    ? {
        status: 'needs_attention',
        detail: `The last question, ${when}, failed. ${last.problem ?? ''}`.trim(),
      }
    : { status: 'working', detail: `Last answered ${when}.` };
}

async function storage(ctx: Context): Promise<Finding> {
  const place = ctx.config.S3_BUCKET ? `the bucket ${ctx.config.S3_BUCKET}` : 'the data folder';
  async function tryFile(): Promise<void> {
    const key = randomUUID();
    await ctx.storage.put(key, Buffer.from(key));
    const read = await ctx.storage.get(key);
    await ctx.storage.delete(key);
    if (read?.toString() !== key) throw new Error('It did not come back as written.');
  }
  const tooSlow = sleep(STORAGE_LIMIT_MS, 'It did not answer in time.', { ref: false });
  const problem = await Promise.race([tryFile().catch(safeMessage), tooSlow]);
  return problem
    ? { status: 'needs_attention', detail: `A trial file could not be kept in ${place}. ${problem}` }
    : { status: 'working', detail: `A trial file was just written to ${place} and read back.` };
}

async function queue(ctx: Context): Promise<Finding> {
  const place = ctx.config.REDIS_URL ? 'Redis' : 'the database';
  const { waiting, isWorkerAlive } = await queueFigures(ctx);
  if (waiting === null)
    return { status: 'needs_attention', detail: `The queue on ${place} cannot be reached.` };
  const backlog = `${plural(waiting, 'job')} in hand, kept in ${place}.`;
  return isWorkerAlive
    ? { status: 'working', detail: backlog }
    : { status: 'needs_attention', detail: `No worker is running. ${backlog}` };
}

async function findServices(ctx: Context): Promise<Record<ServiceId, Finding>> {
  return {
    email: await email(ctx),
    google: await google(ctx, 'mail', 'Lets each person send and receive through Gmail.'),
    calendar: await google(ctx, 'calendar', 'Keeps each person’s calendar in step with Google.'),
    telegram: await channel(ctx, 'telegram', 'Sends notices to people and to the agency’s chat.'),
    sms: await channel(ctx, 'sms', 'Texts notices to Philippine mobiles.'),
    push: await channel(ctx, 'push', 'Shows notices while Lakbay is closed.'),
    assistant: await assistant(ctx),
  };
}

/** From what the database remembers. No outside service is called. */
export async function serviceStatuses(ctx: Context): Promise<ServiceStatuses> {
  const findings = Object.entries(await findServices(ctx));
  return Object.fromEntries(findings.map(([id, { status }]) => [id, status])) as ServiceStatuses;
}

export async function integrationStates(ctx: Context): Promise<IntegrationState[]> {
  const services = await findServices(ctx);
  const findings = { ...services, storage: await storage(ctx), queue: await queue(ctx) };
  return (Object.keys(INTEGRATION_NAMES) as IntegrationId[]).map((id) => {
    const variable = VARIABLES[id];
    const isSaved = id in services && findings[id].status !== 'not_configured';
    const source = variable && ctx.config[variable] ? 'environment' : isSaved ? 'settings' : null;
    return { id, name: INTEGRATION_NAMES[id], ...findings[id], source, variable };
  });
}
