import * as z from 'zod';
import { found, invalidField } from '#server/platform/errors.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { sendFile } from '#server/platform/storage/send-file.ts';
import { needs } from '#server/platform/trpc.ts';
import {
  ATTACHMENT_UPLOAD_PATH,
  attachmentPath,
  beginEmailInput,
  draftInput,
  emailBodyPath,
  listFolderInput,
  markReadInput,
  MAX_ATTACHED_BYTES,
  retryEmailInput,
  signatureInput,
  submitEmailInput,
  uploadAttachmentInput,
} from '#shared/features/mailbox.ts';
import { byId, id } from '#shared/fields.ts';
import { LINK_PLACEHOLDER } from '../mail/queue-email.ts';
import { attachableRecords } from './attachable-records.ts';
import { openAttachment, storeAttachment } from './attachments.ts';
import { beginEmail } from './begin-email.ts';
import { sendFrame } from './email-frame.ts';
import { listFolder, markRead, readThread, requireEmail } from './read-mailbox.ts';
import { retryEmail } from './retry-email.ts';
import { readSignature, saveSignature } from './signature.ts';
import { takeBackEmail } from './take-back-email.ts';
import { discardDraft, saveDraft, submitEmail } from './write-email.ts';

const reader = needs('emails:view');
const writer = needs('emails:create');
const editor = needs('emails:edit');
/** Those who bill may send an invoice, and nothing else, without the right to write. */
const sender = needs('emails:create', 'finance:create', 'crm:edit');

export const mailboxRouter = {
  folder: reader
    .meta({ polling: true })
    .input(listFolderInput)
    .query(({ ctx, input }) => listFolder(ctx, input)),
  thread: reader
    .meta({ polling: true })
    .input(byId)
    .query(({ ctx, input }) => readThread(ctx, input.id)),
  markRead: reader.input(markReadInput).mutation(({ ctx, input }) => markRead(ctx, input.id, input.read)),
  begin: sender.input(beginEmailInput).query(({ ctx, input }) => beginEmail(ctx, input)),
  submit: sender.input(submitEmailInput).mutation(({ ctx, input }) => submitEmail(ctx, input)),
  attachable: writer
    .input(z.object({ clientId: id }))
    .query(({ ctx, input }) => attachableRecords(ctx, input.clientId)),
  saveDraft: writer.input(draftInput).mutation(({ ctx, input }) => saveDraft(ctx, input)),
  discardDraft: writer.input(byId).mutation(({ ctx, input }) => discardDraft(ctx, input.id)),
  takeBack: editor.input(byId).mutation(({ ctx, input }) => takeBackEmail(ctx, input.id)),
  retry: editor.input(retryEmailInput).mutation(({ ctx, input }) => retryEmail(ctx, input)),
  signature: writer.query(({ ctx }) => readSignature(ctx)),
  saveSignature: writer.input(signatureInput).mutation(({ ctx, input }) => saveSignature(ctx, input.html)),
};

const frameOptions = z.object({ images: z.literal('show').optional() });

export const mailboxRoutes = [
  guardedRoute(
    guards.needs('emails:create'),
    { method: 'POST', url: ATTACHMENT_UPLOAD_PATH, maxBytes: MAX_ATTACHED_BYTES },
    (ctx, { query, body = Buffer.alloc(0) }) => {
      if (!Buffer.isBuffer(body)) throw invalidField('file', 'Send it as application/octet-stream');
      if (body.length === 0) throw invalidField('file', 'That file is empty');
      return storeAttachment(ctx, uploadAttachmentInput.parse(query).name, body);
    },
  ),

  guardedRoute(
    guards.needs('emails:view'),
    { method: 'GET', url: attachmentPath(':id') },
    async (ctx, request, reply) => {
      const { name, file } = await openAttachment(ctx, byId.parse(request.params).id);
      return sendFile(reply, file, { name });
    },
  ),

  guardedRoute(
    guards.needs('emails:view'),
    { method: 'GET', url: emailBodyPath(':id') },
    async (ctx, request, reply) => {
      const { html } = await requireEmail(ctx, byId.parse(request.params).id);
      const shown = found(html, 'formatted text').replaceAll(LINK_PLACEHOLDER, '(the client’s own link)');
      return sendFrame(reply, shown, frameOptions.parse(request.query).images === 'show');
    },
  ),
];
