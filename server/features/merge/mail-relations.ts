import type { Context } from '#server/platform/context.ts';
import type { Db, Prisma } from '#server/platform/db/client.ts';
import type { ClientRelation, OwnedFile } from './client-relation.ts';

/** Mail that is filed under nobody is theirs too when it shares a thread with their own, since it quotes that. */
async function emailsOf(db: Db, clientId: string): Promise<Prisma.EmailWhereInput> {
  const threads = await db.email.groupBy({ by: ['threadId'], where: { clientId } });
  return {
    OR: [{ clientId }, { clientId: null, threadId: { in: threads.map(({ threadId }) => threadId) } }],
  };
}

export async function attachedFiles(db: Db, email: Prisma.EmailWhereInput): Promise<OwnedFile[]> {
  const attachments = await db.emailAttachment.findMany({
    where: { email },
    include: { email: { select: { status: true } } },
    orderBy: { id: 'asc' },
  });
  return attachments.flatMap(({ fileId: id, name, email: holder }) =>
    id ? [{ id, name, isPrivate: holder?.status === 'draft' }] : [],
  );
}

/** A rule that fired for the merged client, such as this year's greeting, has fired for the kept one. */
async function moveFirings({ db }: Context, from: string, to: string): Promise<void> {
  await db.$executeRaw`
    UPDATE "RuleFiring" moved SET "clientId" = ${to}::uuid, "recordId" = CASE
      WHEN "recordId" = ${from}::uuid AND NOT EXISTS (
        SELECT FROM "RuleFiring" WHERE rule = moved.rule AND "recordId" = ${to}::uuid AND occasion = moved.occasion
      ) THEN ${to}::uuid ELSE "recordId" END
    WHERE "clientId" = ${from}::uuid`;
}

/** The part of `CLIENT_RELATIONS` for emails, and the campaigns and rules that send them. */
export const MAIL_RELATIONS: Record<`${Prisma.ModelName}.${string}`, ClientRelation> = {
  'Email.clientId': {
    merge: 'move',
    download: {
      section: 'emails',
      read: async ({ db }, clientId) =>
        db.email.findMany({
          // A draft is its writer's alone.
          where: { ...(await emailsOf(db, clientId)), status: { not: 'draft' } },
          // The body is the whole of the HTML's text.
          omit: { html: true, references: true, needs: true, isFinancial: true, audience: true },
          include: { attachments: { select: { name: true } } },
          orderBy: { createdAt: 'asc' },
        }),
    },
    erase: {
      run: async (db, clientId) => db.email.deleteMany({ where: await emailsOf(db, clientId) }),
      goes: {
        noun: ['email', 'emails'],
        count: async (db, clientId) => db.email.count({ where: await emailsOf(db, clientId) }),
      },
    },
    files: async (db, clientId) => attachedFiles(db, await emailsOf(db, clientId)),
  },
  'CampaignRecipient.clientId': {
    merge: 'move',
    download: {
      section: 'campaigns',
      read: async ({ db }, clientId) => {
        const places = await db.campaignRecipient.findMany({
          where: { clientId },
          select: { state: true, campaign: { select: { name: true, startedAt: true } } },
          orderBy: { campaignId: 'asc' },
        });
        return places.map(({ campaign, state }) => ({ ...campaign, state }));
      },
    },
    erase: { run: (db, clientId) => db.campaignRecipient.deleteMany({ where: { clientId } }) },
  },
  'RuleFiring.clientId': {
    merge: moveFirings,
    download: { leftOut: 'It only remembers that a rule made an email or a task, and those are included.' },
    erase: { run: (db, clientId) => db.ruleFiring.deleteMany({ where: { clientId } }) },
  },
};
