import { publicUrl } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { countAttempt, forgiveAttempt } from '#server/platform/throttle.ts';
import { newToken, sha256 } from '#server/platform/tokens.ts';
import { getLinkSettings } from './link-settings.ts';

export interface LinkKind {
  /** The type of the record, such as `contract`. */
  name: string;
  /** The public page, which the token follows: `/contract-sign`. */
  page: string;
  /** It works even while "Client links" is off. */
  alwaysOn?: boolean;
}

const MINUTES = 15;
const REQUESTS = 300;
const MISSES = 30;

async function isOn(ctx: Context, kind: LinkKind): Promise<boolean> {
  return kind.alwaysOn ?? (await getLinkSettings(ctx)).enabled;
}

/** One more link to a record. Earlier ones stay alive, and only the hash is kept: never store or log the URL. */
export async function mintClientLink(ctx: Context, kind: LinkKind, recordId: string): Promise<string> {
  if (!(await isOn(ctx, kind))) throw new AppError('CLIENT_LINKS_OFF');
  const token = newToken();
  await ctx.db.clientLink.create({
    data: { tokenHash: sha256(token), kind: kind.name, recordId, createdAt: ctx.clock.now() },
  });
  return `${publicUrl(ctx.config)}${kind.page}/${token}`;
}

export async function revokeClientLinks({ db }: Pick<Context, 'db'>, ...recordIds: string[]): Promise<void> {
  await db.clientLink.deleteMany({ where: { recordId: { in: recordIds } } });
}

/**
 * The record behind a token. `find` gives null for one that its client may no longer see, and then the answer is the
 * same as for a token that never existed. It is throttled, so call it outside any transaction.
 */
export async function followClientLink<Row>(
  ctx: RequestContext,
  kind: LinkKind,
  token: string,
  find: (recordId: string) => Promise<Row | null>,
): Promise<Row> {
  const misses = { key: `client link misses ${ctx.address}`, attempts: MISSES, minutes: MINUTES };
  await countAttempt(ctx, { key: `client link ${ctx.address}`, attempts: REQUESTS, minutes: MINUTES });
  await countAttempt(ctx, misses);
  const link = await ctx.db.clientLink.findUnique({ where: { tokenHash: sha256(token), kind: kind.name } });
  const row = link && (await isOn(ctx, kind)) ? await find(link.recordId) : null;
  if (row === null) throw new AppError('DEAD_CLIENT_LINK');
  await forgiveAttempt(ctx, misses);
  return row;
}
