import type { Context } from '#server/platform/context.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import {
  discardFile,
  type FileContent,
  readStoredFile,
  storeFile,
} from '#server/platform/storage/stored-files.ts';
import { changingBooks } from '../rates/changing-books.ts';

const EXTENSIONS: Record<string, string> = {
  'application/pdf': 'pdf',
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/webp': 'webp',
};

/** It replaces the receipt that was there. */
export function attachReceipt(ctx: Context, id: string, bytes: Buffer): Promise<void> {
  return storeFile(ctx, bytes, (ctx, file) =>
    changingBooks(ctx, `voucher ${id}`, async (ctx) => {
      const expense = found(await ctx.db.voucher.findFirst({ where: { id, kind: 'expense' } }), 'expense');
      if (expense.voidReason !== null) throw wrongState('expense', 'void', 'given a receipt');
      if (!EXTENSIONS[file.contentType]) throw new AppError('RECEIPT_UNREADABLE');
      await ctx.db.voucher.update({ where: { id }, data: { receiptId: file.id } });
      if (expense.receiptId) await discardFile(ctx, expense.receiptId);
      await recordEvent(ctx, 'voucher.receipt_attached', expense, { number: expense.number });
    }),
  );
}

export async function openReceipt(ctx: Context, id: string): Promise<{ file: FileContent; name: string }> {
  const expense = found(await ctx.db.voucher.findUnique({ where: { id } }), 'expense');
  const file = await readStoredFile(ctx, found(expense.receiptId, 'receipt'));
  return { file, name: `${expense.number}.${EXTENSIONS[file.contentType]}` };
}
