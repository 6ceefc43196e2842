import type { Db } from '#server/platform/db/client.ts';
import { dateToDay } from '#shared/days.ts';
import { mergeMembers } from '../loyalty/merge-members.ts';
import type { ClientRelation } from './client-relation.ts';

/** The ledger is append-only, and a reward may be a credit note in the books, so only what was typed goes. */
async function blankReasons(db: Db, clientId: string): Promise<void> {
  const blank = { where: { member: { clientId }, reason: { not: null } }, data: { reason: 'Erased' } };
  await db.mileEntry.updateMany(blank);
  await db.redemption.updateMany(blank);
}

/** A merge settles each account from its client's own payments, so this comes before they move. */
export const LOYALTY_RELATIONS: Record<'Member.clientId', ClientRelation> = {
  'Member.clientId': {
    merge: mergeMembers,
    download: {
      section: 'loyalty',
      async read({ db }, clientId) {
        const members = await db.member.findMany({
          where: { clientId },
          include: {
            mileEntries: { omit: { key: true }, orderBy: { position: 'asc' } },
            redemptions: { omit: { tookStock: true }, orderBy: { id: 'asc' } },
          },
          orderBy: { number: 'asc' },
        });
        return members.map(
          ({ number, tier, balance, createdAt, mergedIntoId, mileEntries, redemptions }) => ({
            number,
            ...(mergedIntoId ? { merged: true } : { tier, miles: balance }),
            joinedAt: createdAt,
            ledger: mileEntries.map((entry) => ({ ...entry, day: dateToDay(entry.day) })),
            redemptions,
          }),
        );
      },
    },
    erase: {
      run: blankReasons,
      stays: {
        noun: ['loyalty account', 'loyalty accounts'],
        holding: 'only its number, dates, miles and rewards. Unspent miles can no longer be used',
        count: (db, clientId) => db.member.count({ where: { clientId, mergedIntoId: null } }),
      },
    },
  },
};
