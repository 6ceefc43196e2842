import { type Context, testFlag } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { type Haystack, lookUp } from '#server/platform/look-up.ts';
import { NEWEST_FIRST, readPage, type Sort } from '#server/platform/paging.ts';
import { inColumn, OWN_TEXT, plainWords, searchWords } from '#server/platform/search-text.ts';
import type { ListDocumentsInput } from '#shared/features/documents.ts';
import type { Page } from '#shared/lists.ts';
import { can } from '#shared/permissions.ts';
import { CLIENT_JOIN } from '../clients/client-search.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { DOCUMENT_ROW, type DocumentRow, documentView, type DocumentView } from './document-view.ts';

type Where = Prisma.DocumentWhereInput;

const SORTS: Record<ListDocumentsInput['sort'], Sort<'createdAt' | 'sortName'>> = {
  created: NEWEST_FIRST,
  title: { field: 'sortName', type: 'text', order: 'asc' },
};

const BELONGING: Record<NonNullable<ListDocumentsInput['of']>, Where> = {
  clients: { clientId: { not: null } },
  bookings: { bookingId: { not: null } },
  agency: { clientId: null, tripId: null },
};

const PLACES = { live: null, trash: { not: null }, anywhere: undefined } as const;
type Place = keyof typeof PLACES;

/** A document is seen by whoever may see its record, and a passport scan only with `passports` too. */
export function visibleDocuments(ctx: Context, place: Place = 'live'): Where {
  // A document is flagged as its booking or trip is, which saves joining them.
  const inMode = { testUserId: testFlag(ctx) };
  const ofTrips = can(ctx.actor, 'operations:view') ? [{ tripId: { not: null }, ...inMode }] : [];
  const ofClients = {
    client: visibleClients(),
    OR: [{ bookingId: null }, inMode],
    AND: { OR: [{ tripId: null }, ...ofTrips] },
  };
  const owners = [
    ...(can(ctx.actor, 'crm:view') ? [ofClients] : []),
    ...ofTrips.map((ofTrip) => ({ ...ofTrip, clientId: null })),
    ...(can(ctx.actor, 'tools_settings:view') ? [BELONGING.agency] : []),
  ];
  return {
    trashedAt: PLACES[place],
    type: can(ctx.actor, 'passports:view') ? undefined : { not: 'passport' },
    // Within an AND, Prisma reads an empty OR as no condition at all.
    OR: owners.length > 0 ? owners : [{ id: { in: [] } }],
  };
}

/** Every word must be in the title, the file's name or text, or the name of its client, traveller or booking. */
export function documentsMatching(query: string | undefined): Where[] {
  return searchWords(query).map((word) => ({
    OR: [
      { searchText: word },
      { content: word },
      { client: { sortName: word } },
      { traveller: { searchText: word } },
      { booking: { number: { ...word, mode: 'insensitive' } } },
    ],
  }));
}

/** The same places, in SQL. */
export const DOCUMENT_TEXTS: Haystack = {
  table: 'Document',
  joins: `${CLIENT_JOIN}
    LEFT JOIN "Traveller" t ON t.id = r."travellerId" LEFT JOIN "Booking" b ON b.id = r."bookingId"`,
  places: [
    OWN_TEXT,
    ...['r.content', 'c."sortName"', 't."searchText"'].map(inColumn),
    // Of the two, only a booking's `searchText` has an index.
    (word) => Prisma.sql`(${inColumn('b."searchText"')(word)} AND ${inColumn('lower(b.number)')(word)})`,
  ],
};

export async function requireDocument(ctx: Context, id: string, place?: Place): Promise<DocumentRow> {
  const where = { AND: [visibleDocuments(ctx, place), { id }] };
  return found(await ctx.db.document.findFirst({ where, ...DOCUMENT_ROW }), 'document');
}

/** Also one in the trash, whose page offers to restore it. */
export async function getDocument(ctx: Context, id: string): Promise<DocumentView> {
  return documentView(await requireDocument(ctx, id, 'anywhere'));
}

export async function listDocuments(ctx: Context, input: ListDocumentsInput): Promise<Page<DocumentView>> {
  const { clientId, bookingId, tripId, type, status } = input;
  return readPage(input, {
    sort: SORTS[input.sort],
    where: [
      visibleDocuments(ctx),
      { clientId, bookingId, tripId, type, status },
      input.of ? BELONGING[input.of] : {},
      ...((await lookUp(ctx.db, DOCUMENT_TEXTS, plainWords(input.search))) ??
        documentsMatching(input.search)),
    ],
    find: (query) => ctx.db.document.findMany({ ...query, ...DOCUMENT_ROW }),
    count: (query) => ctx.db.document.count(query),
    view: documentView,
  });
}
