import type { GoogleEvent } from '#server/integrations/google-calendar.ts';
import { inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { GoogleEventLink } from '#server/platform/generated/client.ts';
import { can, type Permission } from '#shared/permissions.ts';
import { Unreadable } from '../calendar-files/ics-components.ts';
import { lockEvent, type WholeEvent } from '../calendar/read-events.ts';
import { reviseEvent } from '../calendar/store-event.ts';
import { removeEvent, restoreEvent } from '../calendar/trash-event.ts';
import { eventIdIn } from './google-ids.ts';
import { differences, editedInGoogle, mergeSeries, type Parts, partsOf, whileWriting } from './parts.ts';
import { type Copy, editedAt, isDeleted, readCopy, withExceptions } from './read-copy.ts';
import { type Run, saveLink } from './run.ts';
import { wholeEvent, writeChanges, writeExceptions } from './write-copy.ts';

interface Pair {
  link: GoogleEventLink;
  event: WholeEvent;
  agreed: Parts;
}

/** Google has no way to show a cancelled event. */
const isGone = ({ trashedAt, status }: WholeEvent): boolean => trashedAt !== null || status === 'cancelled';

/** Google is no way round a permission: without it, Lakbay's version of a shared event stands. */
const may = (ctx: Run, event: WholeEvent, permission: Permission): boolean =>
  event.isPrivate || can(ctx.actor, permission);

function changeEvent(
  ctx: Run,
  { id, version }: WholeEvent,
  change: (ctx: Run) => Promise<unknown>,
): Promise<WholeEvent> {
  return inTransaction(ctx, async (ctx) => {
    if ((await lockEvent(ctx, id, 'any')).version !== version)
      throw new AppError('STALE_VERSION', { record: 'event' });
    await change(ctx);
    return lockEvent(ctx, id, 'any');
  });
}

/** `main` is null when Google's copy is deleted. */
function agree(ctx: Run, { link, event }: Pair, main: GoogleEvent | null): Promise<void> {
  return saveLink(ctx, link, {
    version: event.version,
    agreed: partsOf(event),
    etag: main?.etag,
    isRemoved: !main,
    isStale: false,
    problem: null,
  });
}

/** Makes Google's copy, or brings back the deleted one. False when it turns out to be there already. */
async function sendWhole(ctx: Run, pair: Pair, deleted: GoogleEvent | null): Promise<boolean> {
  const { link, event } = pair;
  const whole = { ...wholeEvent(event), ...(event.isPrivate && { visibility: 'private' }) };
  await saveLink(ctx, link, { agreed: whileWriting({}, partsOf(event)) });
  const main = deleted
    ? await ctx.remote.replace(link.googleId, { ...deleted, ...whole })
    : await ctx.remote.insert({ ...whole, id: link.googleId });
  if (!main) return false;
  const copy = deleted ? await withExceptions(ctx.remote, main) : { main, exceptions: [] };
  await writeExceptions(ctx.remote, copy, event);
  await agree(ctx, pair, main);
  return true;
}

async function settleDeletedThere(ctx: Run, pair: Pair, deleted: GoogleEvent | null): Promise<void> {
  const { link, event, agreed } = pair;
  if (isGone(event)) return agree(ctx, pair, null);
  const deletedAt = deleted ? editedAt({ main: deleted, exceptions: [] }) : 0;
  const isEditedSince =
    differences(agreed, partsOf(event)).length > 0 && event.updatedAt.getTime() >= deletedAt;
  if (link.isRemoved || isEditedSince || !may(ctx, event, 'operations:delete')) {
    if (await sendWhole(ctx, pair, deleted)) return;
    throw new Unreadable('Google has deleted it for good. Make it again as a new event.');
  }
  await inTransaction(ctx, async (ctx) => {
    const trashed = await changeEvent(ctx, event, (ctx) => removeEvent(ctx, { id: event.id }));
    await agree(ctx, { ...pair, event: trashed }, null);
  });
}

async function settleEdits(ctx: Run, pair: Pair, copy: Copy, oursIsLater: boolean): Promise<void> {
  const { link, agreed } = pair;
  let { event } = pair;
  const theirs = readCopy(copy);
  const merged = may(ctx, event, 'operations:edit') ? mergeSeries(event, theirs, agreed, oursIsLater) : event;
  await inTransaction(ctx, async (ctx) => {
    if (differences(partsOf(event), partsOf(merged)).length > 0)
      event = await changeEvent(ctx, event, (ctx) => reviseEvent(ctx, event, merged));
    await saveLink(ctx, link, { agreed: whileWriting(partsOf(theirs), partsOf(event)), isRemoved: false });
  });
  const mustHide =
    event.isPrivate && eventIdIn(link.googleId) === event.id && copy.main.visibility !== 'private';
  const main = await writeChanges(ctx.remote, copy, event, mustHide ? { visibility: 'private' } : undefined);
  await agree(ctx, { ...pair, event }, main);
}

async function settleDeletedHere(ctx: Run, pair: Pair, copy: Copy): Promise<void> {
  const { link, event, agreed } = pair;
  const theirs = readCopy(copy);
  const isLater = editedAt(copy) > event.updatedAt.getTime();
  const comesBack = link.isRemoved
    ? isLater || link.version === event.version
    : isLater && editedInGoogle(agreed, partsOf(theirs)).length > 0;
  if (!comesBack || !may(ctx, event, 'operations:delete')) {
    await ctx.remote.remove(link.googleId, copy.main.etag);
    return agree(ctx, pair, null);
  }
  await inTransaction(ctx, async (ctx) => {
    const restored = await changeEvent(ctx, event, async (ctx) => {
      await reviseEvent(ctx, event, theirs);
      await restoreEvent(ctx, event.id);
    });
    await agree(ctx, { ...pair, event: restored }, copy.main);
  });
}

/** Makes an event and its copy the same. Cut short anywhere, it can start again from what each side then has. */
export async function settleEvent(ctx: Run, link: GoogleEventLink, event: WholeEvent): Promise<void> {
  const pair = { link, event, agreed: link.agreed as Parts };
  const isUnsent = Object.keys(pair.agreed).length === 0;
  if (isUnsent && !isGone(event) && (await sendWhole(ctx, pair, null))) return;

  const main = await ctx.remote.get(link.googleId);
  if (!main || isDeleted(main)) return settleDeletedThere(ctx, pair, main);
  const copy = await withExceptions(ctx.remote, main);
  if (isGone(event)) return settleDeletedHere(ctx, pair, copy);
  await settleEdits(ctx, pair, copy, event.updatedAt.getTime() >= editedAt(copy));
}
