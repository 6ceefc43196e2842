import type { Context } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError, found, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { SupplierPayment } from '#server/platform/generated/client.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { discardFile, storeFile } from '#server/platform/storage/stored-files.ts';
import { supplierCertificatePath } from '#shared/features/payables.ts';
import { MAX_PAYMENT_FILE_BYTES, PAYMENT_FILE_RULE } from '#shared/features/payments.ts';
import { byId } from '#shared/fields.ts';
import { checkPaper, sendPaper } from '../payments/papers.ts';

async function requireReceipt(ctx: Context, id: string): Promise<SupplierPayment> {
  return found(await ctx.db.supplierPayment.findUnique({ where: { id } }), 'supplier payment');
}

/** Attaches the Form 2307 for the tax that a supplier withheld, in place of any earlier one. */
async function attachCertificate(ctx: Context, id: string, bytes: Buffer): Promise<{ id: string }> {
  const { number, withheld } = await requireReceipt(ctx, id);
  if (withheld === 0n) throw new AppError('NO_SUPPLIER_TAX_WITHHELD', { number });
  await checkPaper(bytes);

  return storeFile(ctx, bytes, async (ctx, file) => {
    await lockRows(ctx.db, 'SupplierPayment', [id]);
    const { certificateId: earlier } = await requireReceipt(ctx, id);
    await ctx.db.supplierPayment.update({ where: { id }, data: { certificateId: file.id } });
    if (earlier) await discardFile(ctx, earlier);
    await recordEvent(ctx, 'supplier_payment.certified', { id }, { number });
    return { id };
  });
}

const url = supplierCertificatePath(':id');

export const certificateRoutes = [
  guardedRoute(
    guards.needs('finance:edit'),
    { method: 'POST', url, maxBytes: MAX_PAYMENT_FILE_BYTES },
    (ctx, { params, body }) => {
      if (!Buffer.isBuffer(body)) throw invalidField('file', PAYMENT_FILE_RULE);
      return attachCertificate(ctx, byId.parse(params).id, body);
    },
  ),
  guardedRoute(guards.needs('finance:view'), { method: 'GET', url }, async (ctx, { params }, reply) => {
    const { number, certificateId } = await requireReceipt(ctx, byId.parse(params).id);
    return sendPaper(ctx, reply, found(certificateId, 'file'), `${number} Form 2307`);
  }),
];
