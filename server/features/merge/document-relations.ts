import type { ClientRelation } from './client-relation.ts';

const NAMED = { select: { name: true } } as const;

/** The part of `CLIENT_RELATIONS` that comes before the travellers, since a document names one. */
export const DOCUMENT_RELATIONS: Record<'Document.clientId', ClientRelation> = {
  'Document.clientId': {
    merge: 'move',
    download: {
      section: 'documents',
      read: ({ db }, clientId) =>
        db.document.findMany({
          where: { clientId, testUserId: null },
          omit: { content: true, reading: true, format: true },
          include: { traveller: NAMED, booking: { select: { number: true } } },
          orderBy: { id: 'asc' },
        }),
    },
    erase: { run: (db, clientId) => db.document.deleteMany({ where: { clientId } }) },
    files: async (db, clientId) => {
      const select = { fileId: true, fileName: true, testUserId: true };
      const documents = await db.document.findMany({ where: { clientId }, select, orderBy: { id: 'asc' } });
      return documents.map(({ fileId, fileName, testUserId }) => ({
        id: fileId,
        name: fileName,
        isPrivate: testUserId !== null,
      }));
    },
  },
};
