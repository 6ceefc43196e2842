import type { Prisma } from '#server/platform/db/client.ts';
import { DOCUMENT_TYPES } from '#shared/features/documents.ts';
import { linkTo } from '#shared/links.ts';
import { DOCUMENT_ROW } from '../documents/document-view.ts';
import { documentsMatching, visibleDocuments } from '../documents/read-documents.ts';
import { searchable } from './searchable.ts';

export const searchableDocuments = searchable<Prisma.DocumentWhereInput>({
  type: 'documents',
  label: 'Documents',
  needs: ['crm:view', 'tools_settings:view'],
  matching: (ctx, query) => [visibleDocuments(ctx), ...documentsMatching(query)],
  named: (name) => ({ OR: [{ sortName: name }, { searchText: name }] }),
  find: async (ctx, query) =>
    (await ctx.db.document.findMany({ ...query, ...DOCUMENT_ROW, orderBy: { id: 'desc' } })).map((row) => ({
      id: row.id,
      title: row.title,
      subtitle: `${row.client?.name ?? 'Agency'} · ${DOCUMENT_TYPES[row.type]}`,
      money: null,
      url: linkTo.document(row.id),
    })),
});
