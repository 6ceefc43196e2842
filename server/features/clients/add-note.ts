import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent, type Subject } from '#server/platform/events.ts';
import type { AddNoteInput } from '#shared/features/clients.ts';
import { requireClient } from './read-clients.ts';

/** A note is read by whoever may see the record that it is about. */
export function writeNote(
  ctx: Context,
  recordType: string,
  subject: Subject & { clientId: string; number?: string },
  body: string,
): Promise<{ id: string }> {
  return inTransaction(ctx, async (ctx) => {
    const note = await ctx.db.note.create({
      data: { clientId: subject.clientId, body, authorId: ctx.actor.id, createdAt: ctx.clock.now() },
      select: { id: true },
    });
    await recordEvent(ctx, `${recordType}.noted`, subject, { noteId: note.id, number: subject.number });
    return note;
  });
}

export async function addClientNote(ctx: Context, { clientId, body }: AddNoteInput): Promise<{ id: string }> {
  const { id } = await requireClient(ctx, clientId);
  return writeNote(ctx, 'client', { id, clientId: id }, body);
}
