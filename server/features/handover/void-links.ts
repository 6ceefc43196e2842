import type { Db } from '#server/platform/db/client.ts';

/** A user's own links, and those that they made for others: an admin who leaves may have kept a copy. */
export async function voidLinks(db: Db, userId: string): Promise<void> {
  async function subjectsOf(type: string): Promise<{ in: string[] }> {
    const events = await db.event.findMany({ where: { type, actorId: userId }, select: { recordId: true } });
    return { in: events.map(({ recordId }) => recordId) };
  }

  await db.accountLink.deleteMany({
    where: {
      OR: [
        { userId },
        { id: await subjectsOf('invitation.issued') },
        { purpose: 'password_reset', userId: await subjectsOf('user.reset_link_copied') },
      ],
    },
  });
}
