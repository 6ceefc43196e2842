import { invalidField } from '#server/platform/errors.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { sendFile } from '#server/platform/storage/send-file.ts';
import { needs } from '#server/platform/trpc.ts';
import {
  createAccountInput,
  expenseInput,
  listVouchersInput,
  manualEntryInput,
  MAX_RECEIPT_BYTES,
  movementsInput,
  receiptPath,
  transferInput,
  updateAccountInput,
} from '#shared/features/cash.ts';
import { withReason } from '#shared/features/invoices.ts';
import { byId } from '#shared/fields.ts';
import { attachReceipt, openReceipt } from './expense-receipt.ts';
import { postManualEntry } from './post-manual-entry.ts';
import { accountBalances, getAccount, listAccounts } from './read-accounts.ts';
import { listMovements } from './read-movements.ts';
import { getVoucher, listVouchers } from './read-vouchers.ts';
import { recordExpense } from './record-expense.ts';
import { restoreAccount, retireAccount } from './retire-account.ts';
import { createAccount, updateAccount } from './save-account.ts';
import { transferMoney } from './transfer-money.ts';
import { voidVoucher } from './void-voucher.ts';

const views = needs('finance:view');
const creates = needs('finance:create');
const edits = needs('finance:edit');
/** What sets an accountant apart from a bookkeeper. */
export const accountant = needs('finance:delete');

export const cashAccountsRouter = {
  list: views.query(({ ctx }) => listAccounts(ctx)),
  balances: views.query(({ ctx }) => accountBalances(ctx)),
  get: views.input(byId).query(({ ctx, input }) => getAccount(ctx, input.id)),
  movements: views.input(movementsInput).query(({ ctx, input }) => listMovements(ctx, input)),
  create: creates.input(createAccountInput).mutation(({ ctx, input }) => createAccount(ctx, input)),
  update: edits.input(updateAccountInput).mutation(({ ctx, input }) => updateAccount(ctx, input)),
  retire: edits.input(byId).mutation(({ ctx, input }) => retireAccount(ctx, input.id)),
  restore: edits.input(byId).mutation(({ ctx, input }) => restoreAccount(ctx, input.id)),
};

export const vouchersRouter = {
  list: views.input(listVouchersInput).query(({ ctx, input }) => listVouchers(ctx, input)),
  get: views.input(byId).query(({ ctx, input }) => getVoucher(ctx, input.id)),
  transfer: creates.input(transferInput).mutation(({ ctx, input }) => transferMoney(ctx, input)),
  recordExpense: creates.input(expenseInput).mutation(({ ctx, input }) => recordExpense(ctx, input)),
  postManual: accountant.input(manualEntryInput).mutation(({ ctx, input }) => postManualEntry(ctx, input)),
  void: accountant.input(withReason).mutation(({ ctx, input }) => voidVoucher(ctx, input)),
};

const url = receiptPath(':id');

export const receiptRoutes = [
  guardedRoute(
    guards.needs('finance:create'),
    { method: 'POST', url, maxBytes: MAX_RECEIPT_BYTES },
    async (ctx, { params, body }) => {
      if (!Buffer.isBuffer(body)) throw invalidField('file', 'Send it as application/octet-stream');
      await attachReceipt(ctx, byId.parse(params).id, body);
      return {};
    },
  ),
  guardedRoute(guards.needs('finance:view'), { method: 'GET', url }, async (ctx, { params }, reply) => {
    const { file, name } = await openReceipt(ctx, byId.parse(params).id);
    return sendFile(reply, file, { name });
  }),
];
