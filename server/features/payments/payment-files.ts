import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError, found, invalidField, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { PaymentFile, PaymentFileKind } from '#server/platform/generated/client.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { discardFile, storeFile } from '#server/platform/storage/stored-files.ts';
import {
  FILE_KIND_LABELS,
  fileKindInput,
  MAX_PAYMENT_FILE_BYTES,
  MAX_PAYMENT_FILES,
  PAYMENT_FILE_RULE,
  paymentFilePath,
  paymentFilesPath,
} from '#shared/features/payments.ts';
import { byId } from '#shared/fields.ts';
import { can } from '#shared/permissions.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import { checkPaper, sendPaper } from './papers.ts';
import { requirePayment, visiblePayments } from './read-payments.ts';

async function attachFile(
  ctx: Context,
  paymentId: string,
  kind: PaymentFileKind,
  bytes: Buffer,
): Promise<{ id: string }> {
  if (!mayBill(ctx, (await requirePayment(ctx, paymentId)).booking)) throw new AppError('NOT_BOOKING_OWNER');
  await checkPaper(bytes);

  return storeFile(ctx, bytes, async (ctx, file) => {
    await lockRows(ctx.db, 'Payment', [paymentId]);
    const payment = await requirePayment(ctx, paymentId);
    if (kind === 'form_2307' && payment.taxWithheld === 0n)
      throw invalidField('file', 'No tax was withheld from this payment');
    if (payment.files.length >= MAX_PAYMENT_FILES)
      throw invalidField('file', `A payment holds at most ${MAX_PAYMENT_FILES} files. Remove one first`);
    await recordEvent(ctx, 'payment.file_attached', payment, { number: payment.number, kind });
    return ctx.db.paymentFile.create({ data: { paymentId, kind, fileId: file.id }, select: { id: true } });
  });
}

async function requireFile(ctx: Context, id: string): Promise<PaymentFile> {
  return found(await ctx.db.paymentFile.findFirst({ where: { id, payment: visiblePayments(ctx) } }), 'file');
}

/** Once finance has decided on a payment, its papers are finance's to remove. */
export function detachFile(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { paymentId, fileId, kind } = await requireFile(ctx, id);
    const payment = await requirePayment(ctx, paymentId);
    if (!can(ctx.actor, 'finance:edit')) {
      if (!mayBill(ctx, payment.booking)) throw new AppError('NOT_BOOKING_OWNER');
      if (payment.status !== 'awaiting_verification') throw wrongState('payment', payment.status, 'changed');
    }
    await discardFile(ctx, fileId);
    await recordEvent(ctx, 'payment.file_removed', payment, { number: payment.number, kind });
  });
}

export const paymentFileRoutes = [
  guardedRoute(
    guards.needs('finance:create', 'crm:edit'),
    { method: 'POST', url: paymentFilesPath(':id'), maxBytes: MAX_PAYMENT_FILE_BYTES },
    (ctx, { params, query, body }) => {
      if (!Buffer.isBuffer(body)) throw invalidField('file', PAYMENT_FILE_RULE);
      return attachFile(ctx, byId.parse(params).id, fileKindInput.parse(query).kind, body);
    },
  ),

  guardedRoute(
    guards.needs('finance:view', 'crm:view'),
    { method: 'GET', url: paymentFilePath(':id') },
    async (ctx, { params }, reply) => {
      const { fileId, paymentId, kind } = await requireFile(ctx, byId.parse(params).id);
      const { number } = await requirePayment(ctx, paymentId);
      return sendPaper(ctx, reply, fileId, `${number} ${FILE_KIND_LABELS[kind]}`);
    },
  ),
];
