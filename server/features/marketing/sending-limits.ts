import * as z from 'zod';
import { later } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { sentenceFor } from '#server/platform/errors.ts';
import { DAY_MS, MINUTE_MS } from '#shared/days.ts';
import type { SendingLimitsInput } from '#shared/features/marketing.ts';
import { getLinkSettings } from '../client-links/link-settings.ts';
import { isMailConfigured, type MailAccount, readMailAccount } from '../mail/mail-account.ts';
import { readSettings, reviseSettings } from '../settings/setting.ts';

export const CAMPAIGN_PURPOSE = 'campaign';

const limitSettings = {
  key: 'sending-limits',
  schema: z.object({
    version: z.int().default(1),
    perDay: z.int().nullable().default(null),
    perMinute: z.int().nullable().default(null),
  }),
};

interface Provider {
  name: string | null;
  perDay: number;
  perMinute: number;
}

interface Allowance {
  chosen: SendingLimitsInput;
  provider: Provider;
  perMinute: number;
  /** Campaigns wait while all mail of the last 24 hours comes to this: four fifths of the provider's limit. */
  dailyCap: number;
  leftToday: number;
  leftThisMinute: number;
}

function providerOf(account: MailAccount | null): Provider {
  const cautious = { name: null, perDay: 500, perMinute: 20 };
  if (!account || !/^smtp(-relay)?\.(gmail|googlemail)\.com$/i.test(account.server.host)) return cautious;
  return /@(gmail|googlemail)\.com$/i.test(account.server.username || account.from.address)
    ? { ...cautious, name: 'Gmail' }
    : { ...cautious, name: 'Google Workspace', perDay: 2000 };
}

/** Providers count recipients over a rolling day. A copy that waits in the outbox has its place already. */
export async function readAllowance(ctx: Context): Promise<Allowance> {
  const chosen = await readSettings(ctx, limitSettings);
  const provider = providerOf(await readMailAccount(ctx));
  const perMinute = chosen.perMinute ?? provider.perMinute;
  const dailyCap = Math.floor(((chosen.perDay ?? provider.perDay) * 4) / 5);
  const [used] = await ctx.db.$queryRaw<[{ day: number; minute: number }]>`
    SELECT (
      SELECT coalesce(sum(cardinality("to") + cardinality(cc) + cardinality(bcc)), 0) FROM "Email"
      WHERE "sendAs" IS NULL AND "attemptedAt" > ${later(ctx.clock, -DAY_MS)}
    )::int + (
      SELECT count(*) FROM "Email"
      WHERE status = 'pending' AND "purposeKind" = ${CAMPAIGN_PURPOSE} AND "attemptedAt" IS NULL
    )::int AS day, (
      SELECT count(*) FROM "Email"
      WHERE "purposeKind" = ${CAMPAIGN_PURPOSE} AND "createdAt" > ${later(ctx.clock, -MINUTE_MS)}
    )::int AS minute`;
  return {
    chosen,
    provider,
    perMinute,
    dailyCap,
    leftToday: Math.max(0, dailyCap - used.day),
    leftThisMinute: Math.max(0, perMinute - used.minute),
  };
}

/** What stops every campaign, if anything does. */
export async function obstacleToSending(
  ctx: Context,
): Promise<'MAIL_NOT_SET_UP' | 'CAMPAIGN_NEEDS_PUBLIC_URL' | null> {
  if (!(await isMailConfigured(ctx))) return 'MAIL_NOT_SET_UP';
  return (await getLinkSettings(ctx)).reachable ? null : 'CAMPAIGN_NEEDS_PUBLIC_URL';
}

export async function getSendingLimits(ctx: Context): Promise<Allowance & { obstacle: string | null }> {
  const obstacle = await obstacleToSending(ctx);
  return { ...(await readAllowance(ctx)), obstacle: obstacle && sentenceFor(obstacle) };
}

export function setSendingLimits(ctx: Context, { version, ...limits }: SendingLimitsInput): Promise<void> {
  return reviseSettings(ctx, limitSettings, version, () => limits);
}
