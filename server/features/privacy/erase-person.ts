import type { Context } from '#server/platform/context.ts';
import { lockRows, Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { discardFile } from '#server/platform/storage/stored-files.ts';
import type { ErasureInput } from '#shared/features/privacy.ts';
import { refreshSearchText } from '../bookings/search-text.ts';
import { eraseTravellerDocuments } from '../documents/erase-documents.ts';
import { CLIENT_RELATIONS } from '../merge/client-relations.ts';
import { holdingClients } from '../merge/hold-clients.ts';
import { attachedFiles } from '../merge/mail-relations.ts';
import { clientFiles } from './download-client-data.ts';
import { emptyRejectedRows, importsHolding } from './import-leftovers.ts';
import { redactMentions } from './mentions.ts';
import { findPerson, findSharers, type Person } from './person.ts';
import { findObstacles } from './plan-erasure.ts';
import { detector, type Trace, wordTraces } from './traces.ts';

/** Every other column of an erased client goes back to its default, so one that is added later is erased too. */
const KEPT_COLUMNS = ['id', 'mergedIntoId', 'createdAt'];

async function blankClients({ db, clock }: Context, ids: string[]): Promise<void> {
  const now = clock.now();
  const set: Record<string, Prisma.Sql> = {
    name: Prisma.sql`'Erased client'`,
    sortName: Prisma.sql`''`,
    searchText: Prisma.sql`''`,
    version: Prisma.sql`version + 1`,
    trashedAt: Prisma.sql`${now}`,
    erasedAt: Prisma.sql`${now}`,
  };
  const assignments = Object.keys(Prisma.ClientScalarFieldEnum)
    .filter((column) => !KEPT_COLUMNS.includes(column))
    .map((column) => Prisma.sql`${Prisma.raw(`"${column}"`)} = ${set[column] ?? Prisma.sql`DEFAULT`}`);
  await db.$executeRaw`UPDATE "Client" SET ${Prisma.join(assignments)} WHERE id = ANY(${ids}::uuid[])`;
}

/** Their ticket numbers go with them, so their bookings must no longer be found by those. */
async function deleteTravellers(ctx: Context, ids: string[]): Promise<void> {
  const places = await ctx.db.bookingTraveller.findMany({ where: { travellerId: { in: ids } } });
  const bookingIds = [...new Set(places.map(({ bookingId }) => bookingId))];
  await lockRows(ctx.db, 'Booking', bookingIds);
  await ctx.db.traveller.deleteMany({ where: { id: { in: ids } } });
  for (const id of bookingIds) await refreshSearchText(ctx, id);
}

async function eraseClient(ctx: Context, { clientId, clientIds, names, traces }: Person): Promise<void> {
  const files = await clientFiles(ctx, clientId);
  for (const { erase } of Object.values(CLIENT_RELATIONS))
    if ('run' in erase) await erase.run(ctx.db, clientId);
  for (const { id, kept } of files) if (!kept) await discardFile(ctx, id);
  // What is left of their own records is certainly about them, so even a lone word of a name goes.
  await redactMentions(ctx.db, [...traces, ...names.flatMap(wordTraces)], clientId);
  await blankClients(ctx, clientIds);
}

async function eraseTraveller(
  ctx: Context,
  { clientId, travellerIds }: Person,
  traces: Trace[],
): Promise<void> {
  const { db } = ctx;
  await eraseTravellerDocuments(ctx, travellerIds);
  await deleteTravellers(ctx, travellerIds);
  await db.event.updateMany({ where: { recordId: { in: travellerIds } }, data: { data: {} } });
  await redactMentions(db, traces, clientId);
}

/** Mail from them or to them alone, and lists that search for them, make no sense with the words blotted out. */
async function deleteWhatOnlyNamesThem(ctx: Context, traces: Trace[]): Promise<void> {
  const { db } = ctx;
  const addresses = traces.filter(({ kind }) => kind === 'email').map(({ value }) => value);
  const emails = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Email" WHERE audience = 'staff' AND (
      cardinality("to") > 0 AND "to" <@ ${addresses}::text[] OR status = 'received' AND "from" = ANY(${addresses}::text[]))`;
  const theirs = { id: { in: emails.map(({ id }) => id) } };
  for (const { id } of await attachedFiles(db, theirs)) await discardFile(ctx, id);
  await db.email.deleteMany({ where: theirs });
  const isIn = detector(traces);
  const lists = (await db.savedList.findMany()).filter(({ name, filter }) => isIn([name, filter]));
  await db.savedList.deleteMany({ where: { id: { in: lists.map(({ id }) => id) } } });
}

/** Removes a client or a traveller for good, all at once or not at all. */
export async function erasePerson(ctx: Context, input: ErasureInput): Promise<void> {
  const before = await findPerson(ctx, input);
  const imports = await importsHolding(ctx, before.traces);

  await holdingClients(ctx, [before.clientId], async (ctx) => {
    const person = await findPerson(ctx, input);
    const { name, clientId } = person;
    if (clientId !== before.clientId) throw new AppError('CLIENT_BUSY');
    const reasons = await findObstacles(ctx, person, imports);
    if (reasons) throw new AppError('OPEN_BUSINESS', { name, act: 'erased', reasons });

    // What someone else on file also goes by is theirs too, and stays in records that may be about them.
    const sharers = await findSharers(ctx, person);
    const notOf = (others: typeof sharers): Trace[] =>
      person.traces.filter((trace) => !others.some(({ traces }) => traces.includes(trace)));
    const theirsAlone = notOf(sharers);

    if (input.type === 'client') await eraseClient(ctx, person);
    else await eraseTraveller(ctx, person, notOf(sharers.filter((each) => each.clientId === clientId)));
    // A model retells a record in its own words, which no search could find.
    await ctx.db.assistantTurn.deleteMany({ where: { about: { hasSome: [clientId, ...person.clientIds] } } });
    await deleteWhatOnlyNamesThem(ctx, theirsAlone);
    await redactMentions(ctx.db, theirsAlone);
    await emptyRejectedRows(ctx, theirsAlone);
    await ctx.db.import.deleteMany({ where: { id: { in: imports.map(({ id }) => id) }, status: 'preview' } });
    await recordEvent(ctx, `${input.type}.erased`, { id: input.id, clientId });
  });
}
