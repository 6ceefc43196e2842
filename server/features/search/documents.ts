import { DOCUMENT_TYPES } from '#shared/features/documents.ts';
import { linkTo } from '#shared/links.ts';
import { DOCUMENT_TEXTS, visibleDocuments } from '../documents/read-documents.ts';
import { BY_NAME, named } from './candidates.ts';
import { CLIENT_NAME } from './numbered.ts';
import type { Searchable } from './searchable.ts';

export const searchableDocuments: Searchable = {
  type: 'documents',
  label: 'Documents',
  needs: ['crm:view', 'tools_settings:view'],
  source: () => ({ ...DOCUMENT_TEXTS, names: [BY_NAME, named('r."searchText"')] }),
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
