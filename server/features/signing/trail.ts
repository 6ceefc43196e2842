import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { fullName } from '#shared/text.ts';
import { SIGNING_LINK } from '../contracts/contract-mail.ts';
import { PERSON_REF } from '../users/user-view.ts';

export const trail = z.array(z.object({ what: z.string(), at: z.string() }));

const STEPS: Record<string, string> = {
  'contract.created': 'Written',
  'contract.sent': 'Text frozen and issued for signing',
  'contract.reminded': 'Reminder requested',
  'link.opened': 'Link first opened',
};

/** What has happened to a contract so far, in order, for its certificate. */
export async function readTrail(ctx: Context, id: string): Promise<z.output<typeof trail>> {
  const events = await ctx.db.event.findMany({
    where: { recordId: id, type: { in: Object.keys(STEPS) } },
    include: { actor: PERSON_REF },
    orderBy: { id: 'asc' },
  });
  const emails = await ctx.db.email.findMany({
    where: { linkKind: SIGNING_LINK.name, linkId: id, status: 'sent' },
    select: { to: true, sentAt: true },
  });
  const steps = [
    ...events.map(({ type, actor, occurredAt }) => ({
      what: `${STEPS[type]}${actor ? ` by ${fullName(actor)}` : ''}`,
      at: occurredAt.toISOString(),
    })),
    ...emails.flatMap(({ to, sentAt }) =>
      sentAt ? [{ what: `Link emailed to ${to.join(', ')}`, at: sentAt.toISOString() }] : [],
    ),
  ];
  return steps.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
