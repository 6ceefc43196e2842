import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { openPassport } from '../travellers/passport.ts';
import { PERSON_REF } from '../users/user-view.ts';
import type { ClientRelation } from './client-relation.ts';
import { CONTRACT_RELATIONS } from './contract-relations.ts';
import { DOCUMENT_RELATIONS } from './document-relations.ts';
import { LOYALTY_RELATIONS } from './loyalty-relations.ts';
import { MAIL_RELATIONS } from './mail-relations.ts';
import { OPERATIONS_RELATIONS } from './operations-relations.ts';
import { SALES_RELATIONS } from './sales-relations.ts';

const OLDEST_FIRST = { createdAt: 'asc' } as const;

/** What an event may go on saying once its client is erased: no text that anyone typed. */
const IMPERSONAL_EVENT_DATA = [
  'number',
  'invoiceNumber',
  'amount',
  'currency',
  'kind',
  'importId',
  'mergeId',
  'paymentId',
  'memberId',
  'miles',
  'tier',
  'reward',
];

/** Whoever was told apart from the merged client is told apart from the kept one. */
async function moveVerdicts({ db }: Context, from: string, to: string): Promise<void> {
  await db.$executeRaw`
    WITH old AS (
      DELETE FROM "NotDuplicate" WHERE "firstId" = ${from}::uuid OR "secondId" = ${from}::uuid
      RETURNING CASE "firstId" WHEN ${from}::uuid THEN "secondId" ELSE "firstId" END AS other
    )
    INSERT INTO "NotDuplicate" ("firstId", "secondId")
    SELECT least(other, ${to}::uuid), greatest(other, ${to}::uuid) FROM old WHERE other <> ${to}::uuid
    ON CONFLICT DO NOTHING`;
}

const VERDICTS: ClientRelation = {
  merge: moveVerdicts,
  download: { leftOut: 'It is about another client too, and holds only ids.' },
  erase: {
    run: (db, id) => db.notDuplicate.deleteMany({ where: { OR: [{ firstId: id }, { secondId: id }] } }),
  },
};

/**
 * What a merge, the data download and an erasure do with each column that names a client. An erasure works from the
 * top down. A test holds this table against the schema.
 */
export const CLIENT_RELATIONS: Record<`${Prisma.ModelName}.${string}`, ClientRelation> = {
  ...LOYALTY_RELATIONS,
  ...DOCUMENT_RELATIONS,
  // Moving it keeps every chain of merges one step long.
  'Client.mergedIntoId': {
    merge: 'move',
    download: {
      section: 'mergedRecords',
      read: ({ db }, mergedIntoId) =>
        db.client.findMany({ where: { mergedIntoId }, omit: { trashedAt: true } }),
    },
    erase: { untouched: 'Their details are blanked along with the client’s own.' },
  },
  'Traveller.clientId': {
    merge: 'move',
    download: {
      section: 'travellers',
      read: async (ctx, clientId) =>
        (await ctx.db.traveller.findMany({ where: { clientId }, orderBy: OLDEST_FIRST })).map((row) => ({
          ...row,
          passportNumber: row.passportNumber && openPassport(ctx, row.passportNumber),
        })),
    },
    erase: {
      run: (db, clientId) => db.traveller.deleteMany({ where: { clientId } }),
      goes: {
        noun: ['traveller', 'travellers'],
        count: (db, clientId) => db.traveller.count({ where: { clientId } }),
      },
    },
  },
  'Note.clientId': {
    merge: 'move',
    download: {
      section: 'notes',
      read: ({ db }, clientId) =>
        db.note.findMany({ where: { clientId }, include: { author: PERSON_REF }, orderBy: OLDEST_FIRST }),
    },
    erase: {
      run: (db, clientId) => db.note.deleteMany({ where: { clientId } }),
      goes: { noun: ['note', 'notes'], count: (db, clientId) => db.note.count({ where: { clientId } }) },
    },
  },

  ...MAIL_RELATIONS,
  ...OPERATIONS_RELATIONS,
  ...CONTRACT_RELATIONS,
  ...SALES_RELATIONS,

  'Event.clientId': {
    merge: 'move',
    download: {
      section: 'history',
      read: async ({ db }, clientId) => {
        // A calendar event that was made private later has its title in its history.
        const hidden = await db.calendarEvent.findMany({
          where: { clientId, isPrivate: true },
          select: { id: true },
        });
        const events = await db.event.findMany({
          where: { clientId, testUserId: null, recordId: { notIn: hidden.map(({ id }) => id) } },
          select: { type: true, occurredAt: true, data: true, actor: PERSON_REF },
          orderBy: { id: 'asc' },
        });
        return events.map(({ data, ...event }) => ({ ...event, details: data }));
      },
    },
    erase: {
      run: (db, clientId) => db.$executeRaw`
        UPDATE "Event" SET data = (
          SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each(data)
          WHERE key = ANY(${IMPERSONAL_EVENT_DATA}::text[])
        ) WHERE "clientId" = ${clientId}::uuid`,
    },
  },
  'Notification.clientId': {
    merge: 'move',
    download: {
      section: 'noticesToStaff',
      read: ({ db }, clientId) =>
        db.notification.findMany({
          where: { clientId },
          select: { title: true, message: true, createdAt: true },
          orderBy: OLDEST_FIRST,
        }),
    },
    erase: { run: (db, clientId) => db.notification.deleteMany({ where: { clientId } }) },
  },
  'ImportRow.clientId': {
    merge: 'move',
    download: {
      section: 'importedFrom',
      read: ({ db }, clientId) =>
        db.importRow.findMany({
          where: { clientId },
          select: { row: true, problem: true, import: { select: { fileName: true, startedAt: true } } },
        }),
    },
    erase: {
      run: (db, clientId) =>
        db.importRow.updateMany({ where: { clientId }, data: { hash: null, problem: null } }),
    },
  },
  'ImportRow.matchId': {
    merge: 'move',
    download: { leftOut: 'It is a row about someone who only looked alike.' },
    erase: {
      run: (db, matchId) =>
        db.importRow.updateMany({ where: { matchId, outcome: 'skipped' }, data: { problem: null } }),
    },
  },
  'NotDuplicate.firstId': VERDICTS,
  'NotDuplicate.secondId': VERDICTS,
};
