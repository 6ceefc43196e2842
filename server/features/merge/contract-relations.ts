import type { Db, Prisma } from '#server/platform/db/client.ts';
import { revokeClientLinks } from '../client-links/links.ts';
import type { ClientRelation } from './client-relation.ts';

const SIGNED = { status: 'signed', testUserId: null } as const;

async function eraseContracts(db: Db, clientId: string): Promise<void> {
  const contracts = await db.contract.findMany({ where: { clientId }, select: { id: true } });
  await revokeClientLinks({ db }, ...contracts.map(({ id }) => id));
  await db.contract.deleteMany({
    where: { clientId, OR: [{ status: { not: 'signed' } }, { testUserId: { not: null } }] },
  });
}

export const CONTRACT_RELATIONS: Record<`${Prisma.ModelName}.${string}`, ClientRelation> = {
  'Contract.clientId': {
    merge: 'move',
    download: {
      section: 'contracts',
      read: ({ db }, clientId) =>
        db.contract.findMany({
          where: { clientId, testUserId: null },
          omit: { drawing: true, wording: true, optionPosition: true },
          orderBy: { number: 'asc' },
        }),
    },
    erase: {
      run: eraseContracts,
      goes: {
        noun: ['unsigned contract', 'unsigned contracts'],
        count: (db, clientId) =>
          db.contract.count({ where: { clientId, testUserId: null, status: { not: 'signed' } } }),
      },
      stays: {
        noun: ['signed contract', 'signed contracts'],
        holding: 'the text, signature and sealed PDF, as proof of what was agreed',
        count: (db, clientId) => db.contract.count({ where: { ...SIGNED, clientId } }),
      },
    },
    async files(db, clientId) {
      const contracts = await db.contract.findMany({
        where: { clientId },
        select: { number: true, sealedFileId: true, testUserId: true },
      });
      return contracts.flatMap(({ number, sealedFileId: id, testUserId }) =>
        id ? [{ id, name: `${number}.pdf`, kept: !testUserId, isPrivate: testUserId !== null }] : [],
      );
    },
  },
};
