import type { Context } from '#server/platform/context.ts';
import type { Email, Event } from '#server/platform/generated/client.ts';
import { eventData, wordEvent, type Wording } from './event-wording.ts';

const EXCERPT_LENGTH = 2000;

const UNSENT: Partial<Record<Email['status'], string>> = {
  failed: 'could not be sent',
  expired: 'could not be sent',
  outcome_unknown: 'may not have been sent',
};

const MADE_BY: Partial<Record<string, string>> = { campaign: 'Campaign email', rule: 'Automatic email' };

function emailTitle({ status, to, from, purposeKind, references }: Email): string {
  if (status === 'received') return `${references.length > 0 ? 'Reply' : 'Email'} from ${from} received`;
  const outcome = status === 'sent' ? 'sent' : (UNSENT[status] ?? 'is waiting to be sent');
  return `${MADE_BY[purposeKind ?? ''] ?? 'Email'} to ${to.join(', ')} ${outcome}`;
}

function wordEmail(email: Email): Pick<Wording, 'title' | 'detail'> {
  const { subject, body } = email;
  const excerpt = body.length > EXCERPT_LENGTH ? `${body.slice(0, EXCERPT_LENGTH)}…` : body;
  return { title: emailTitle(email), detail: `${subject}\n\n${excerpt}` };
}

/** Events hold ids, not personal text. This reads the notes, emails and names that a page of them points at. */
export async function describeEvents(ctx: Context, events: Event[]): Promise<(event: Event) => Wording> {
  const about = (type: string): { id: { in: string[] } } => ({
    id: { in: events.filter(({ recordType }) => recordType === type).map(({ recordId }) => recordId) },
  });
  const noteIds = events.flatMap(({ data }) => eventData.parse(data).noteId ?? []);
  const notes = await ctx.db.note.findMany({ where: { id: { in: noteIds } } });
  const emails = await ctx.db.email.findMany({ where: about('email') });
  const travellerIds = events.flatMap(({ data }) => eventData.parse(data).travellerId ?? []);
  const travellers = await ctx.db.traveller.findMany({
    where: { OR: [about('traveller'), { id: { in: travellerIds } }] },
    select: { id: true, name: true },
  });
  const select = { id: true, title: true } as const;
  const titled = [
    ...(await ctx.db.document.findMany({ where: about('document'), select })),
    ...(await ctx.db.task.findMany({ where: about('task'), select })),
    ...(await ctx.db.calendarEvent.findMany({ where: about('event'), select })),
  ];
  const named = [...travellers, ...titled.map(({ id, title }) => ({ id, name: `“${title}”` }))];

  return (event) => {
    const data = eventData.parse(event.data);
    const wording = wordEvent(
      event,
      data,
      named.find(({ id }) => id === (data.travellerId ?? event.recordId))?.name,
    );
    const email = emails.find(({ id }) => id === event.recordId);
    const note = notes.find(({ id }) => id === data.noteId);
    return { ...wording, detail: note?.body ?? wording.detail, ...(email && wordEmail(email)) };
  };
}
