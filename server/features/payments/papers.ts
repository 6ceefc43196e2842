import type { FastifyReply } from 'fastify';
import type { Context } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';
import { sendFile } from '#server/platform/storage/send-file.ts';
import { sniffType } from '#server/platform/storage/sniff.ts';
import { readStoredFile } from '#server/platform/storage/stored-files.ts';
import { PAYMENT_FILE_RULE } from '#shared/features/payments.ts';

const EXTENSIONS: Record<string, string> = {
  'application/pdf': 'pdf',
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'image/webp': 'webp',
  'image/heic': 'heic',
};

/** A slip or a certificate is a photo or a PDF, judged by its bytes. */
export async function checkPaper(bytes: Buffer): Promise<void> {
  if (!EXTENSIONS[await sniffType(bytes)]) throw invalidField('file', PAYMENT_FILE_RULE);
}

/** Checks nobody's rights. The name gets the file's own extension. */
export async function sendPaper(
  ctx: Context,
  reply: FastifyReply,
  fileId: string,
  name: string,
): Promise<FastifyReply> {
  const file = await readStoredFile(ctx, fileId);
  return sendFile(reply, file, { name: `${name}.${EXTENSIONS[file.contentType]}` });
}
