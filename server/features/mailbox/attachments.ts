import { later } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import type { EmailAttachment } from '#server/platform/generated/client.ts';
import { type FileContent, readStoredFile, storeFile } from '#server/platform/storage/stored-files.ts';
import { DAY_MS } from '#shared/days.ts';
import { type AttachmentRef, MAX_ATTACHED_BYTES, MAX_ATTACHED_SIZE } from '#shared/features/mailbox.ts';
import { oneLine } from '../mail/queue-email.ts';
import { visibleEmails } from '../mail/read-emails.ts';
import { attachableRecords } from './attachable-records.ts';

const LOOSE_DAYS = 7;

export interface AttachmentView extends AttachmentRef {
  name: string;
  /** Null for a record's PDF, which is made at the moment of sending. */
  size: number | null;
}

export const WITH_ATTACHMENTS = {
  attachments: { include: { file: { select: { size: true } } }, orderBy: { id: 'asc' } },
} as const;

export function attachmentView(row: EmailAttachment & { file: { size: number } | null }): AttachmentView {
  const kind = (row.recordKind ?? 'file') as AttachmentRef['kind'];
  return { kind, id: row.recordId ?? row.id, name: row.name, size: row.file?.size ?? null };
}

/** Encrypted, since people attach passports. It belongs to no email yet. */
export function storeAttachment(ctx: Context, name: string, bytes: Buffer): Promise<AttachmentView> {
  return storeFile(
    ctx,
    bytes,
    async (ctx, file) => {
      const data = {
        name: oneLine(name),
        fileId: file.id,
        uploaderId: ctx.actor.id,
        createdAt: ctx.clock.now(),
      };
      return attachmentView({ ...(await ctx.db.emailAttachment.create({ data })), file });
    },
    { sealed: true },
  );
}

/** Makes these the email's attachments: the writer's own uploads, and PDFs that she may send to its client. */
export async function setAttachments(
  ctx: Context,
  { id: emailId, clientId }: { id: string; clientId: string | null },
  wanted: AttachmentRef[],
): Promise<void> {
  const fileIds = [...new Set(wanted.filter(({ kind }) => kind === 'file').map(({ id }) => id))];
  const usable = { id: { in: fileIds }, OR: [{ emailId }, { emailId: null, uploaderId: ctx.actor.id }] };
  const { count } = await ctx.db.emailAttachment.updateMany({ where: usable, data: { emailId } });
  if (count < fileIds.length) throw new AppError('ATTACHMENT_GONE', {}, 'attachments');
  await ctx.db.emailAttachment.deleteMany({ where: { emailId, id: { notIn: fileIds } } });

  const { _sum } = await ctx.db.storedFile.aggregate({
    where: { emailAttachment: { emailId } },
    _sum: { size: true },
  });
  if ((_sum.size ?? 0) > MAX_ATTACHED_BYTES)
    throw new AppError('ATTACHMENTS_TOO_LARGE', { limit: MAX_ATTACHED_SIZE }, 'attachments');

  const recordIds = [...new Set(wanted.filter(({ kind }) => kind !== 'file').map(({ id }) => id))];
  if (recordIds.length === 0) return;
  const records = clientId ? await attachableRecords(ctx, clientId, recordIds) : [];
  if (records.length < recordIds.length) throw new AppError('NOT_ATTACHABLE', {}, 'attachments');
  const createdAt = ctx.clock.now();
  await ctx.db.emailAttachment.createMany({
    data: records.map(({ kind, id, name }) => ({ emailId, recordKind: kind, recordId: id, name, createdAt })),
  });
  if (records.some(({ kind }) => kind === 'invoice'))
    await ctx.db.email.update({ where: { id: emailId }, data: { isFinancial: true } });
}

export async function openAttachment(ctx: Context, id: string): Promise<{ name: string; file: FileContent }> {
  const row = await ctx.db.emailAttachment.findFirst({
    where: { id, OR: [{ email: visibleEmails(ctx) }, { emailId: null, uploaderId: ctx.actor.id }] },
  });
  const { name, fileId } = found(row, 'attachment');
  return { name, file: await readStoredFile(ctx, found(fileId, 'attachment')) };
}

/** Uploads whose email was never saved. */
export async function pruneLooseAttachments(ctx: Context): Promise<void> {
  const createdAt = { lt: later(ctx.clock, -LOOSE_DAYS * DAY_MS) };
  await ctx.db.emailAttachment.deleteMany({ where: { emailId: null, createdAt } });
}
