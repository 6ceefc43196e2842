import { Prisma } from '#server/platform/db/client.ts';
import { inColumn, type Place } from '#server/platform/search-text.ts';
import { DOCUMENT_TYPES } from '#shared/features/documents.ts';
import { linkTo } from '#shared/links.ts';
import { visibleDocuments } from '../documents/read-documents.ts';
import { BY_NAME, CLIENT_JOIN, named, OWN_TEXT } from './candidates.ts';
import { CLIENT_NAME } from './numbered.ts';
import type { Searchable } from './searchable.ts';

// Of the two, only a booking's `searchText` has an index.
const BOOKING_NUMBER: Place = (word) =>
  Prisma.sql`(${inColumn('b."searchText"')(word)} AND ${inColumn('lower(b.number)')(word)})`;

export const searchableDocuments: Searchable = {
  type: 'documents',
  label: 'Documents',
  needs: ['crm:view', 'tools_settings:view'],
  source: () => ({
    table: 'Document',
    joins: `${CLIENT_JOIN} LEFT JOIN "Traveller" t ON t.id = r."travellerId" LEFT JOIN "Booking" b ON b.id = r."bookingId"`,
    places: [OWN_TEXT, ...['r.content', 'c."sortName"', 't."searchText"'].map(inColumn), BOOKING_NUMBER],
    names: [BY_NAME, named('r."searchText"')],
  }),
  read: async (ctx, id) =>
    (
      await ctx.db.document.findMany({
        where: { AND: visibleDocuments(ctx), id },
        select: { id: true, title: true, type: true, client: CLIENT_NAME },
      })
    ).map((row) => ({
      id: row.id,
      title: row.title,
      subtitle: `${row.client?.name ?? 'Agency'} · ${DOCUMENT_TYPES[row.type]}`,
      money: null,
      url: linkTo.document(row.id),
    })),
};
