import { useEffect, useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import {
  BASE_CURRENCY,
  type Currency,
  type DecimalText,
  formatMoney,
  type Minor,
  sum,
} from '#shared/currency.ts';
import { recordSupplierPaymentInput, type SupplierPaymentKind } from '#shared/features/payables.ts';
import * as fields from '#shared/fields.ts';
import { toBase } from '#shared/money.ts';
import { trpc } from '#web/app/trpc.ts';
import { useToday } from '#web/features/payments/use-today.ts';
import { type ActionForm, useActionForm } from '#web/ui/form/use-action-form.ts';
import { newKey } from '#web/ui/form/new-key.ts';
import { toast } from '#web/ui/toast.ts';
import type { Line } from './labels.tsx';

const schema = recordSupplierPaymentInput.omit({ kind: true, shares: true, idempotencyKey: true }).extend({
  /** By line. A blank one is left out. */
  amounts: z.record(z.string(), fields.amount.nullish()),
});
export type SettleValues = z.input<typeof schema>;

interface Settling {
  kind: SupplierPaymentKind;
  currency: Currency;
  /** The lines that start with their whole balance filled in. */
  chosen: Line[];
  onClose: () => void;
}

interface SettleForm {
  form: ActionForm<SettleValues>;
  tableRate: DecimalText | undefined;
  total: Minor;
  /** What leaves or reaches the account. Undefined until there is a rate. */
  pesos: Minor | undefined;
}

const readAmount = (typed: unknown): Minor => fields.amount.safeParse(typed).data ?? 0;

export function useSettleForm({ kind, currency, chosen, onClose }: Settling): SettleForm {
  const today = useToday();
  const [idempotencyKey] = useState(newKey);
  const record = trpc.supplierPayments.record.useMutation();
  const form = useActionForm({
    schema,
    defaultValues: {
      amounts: Object.fromEntries(chosen.map(({ id, unsettled }) => [id, unsettled[kind]])),
      date: today,
      exchangeRate: null,
      withheld: null,
      fee: null,
      reference: '',
    },
    submit: ({ amounts, ...values }) => {
      const shares = Object.entries(amounts).flatMap(([saleLineId, amount]) =>
        amount ? [{ saleLineId, amount }] : [],
      );
      return record.mutateAsync({ ...values, kind, shares, idempotencyKey });
    },
    onSaved: ({ number, amount }) => {
      toast.success(
        `${formatMoney(amount, currency)} ${kind === 'payment' ? 'paid' : 'received'}, as ${number}`,
      );
      onClose();
    },
  });
  const { control, setValue } = form;
  const typed = useWatch({ control });

  const accounts = trpc.cashAccounts.list.useQuery().data;
  const bank = accounts?.find(({ methods }) => methods.includes('bank_transfer'))?.id;
  useEffect(() => {
    if (bank && !typed.cashAccountId) setValue('cashAccountId', bank, { shouldValidate: true });
  }, [bank, typed.cashAccountId, setValue]);

  const day = fields.day.safeParse(typed.date).data ?? today;
  const tableRate = trpc.rates.on.useQuery({ currency, day }, { enabled: currency !== BASE_CURRENCY }).data
    ?.rate;
  const rate = currency === BASE_CURRENCY ? '1' : fields.rate.safeParse(typed.exchangeRate ?? tableRate).data;
  const total = sum(Object.values(typed.amounts ?? {}).map(readAmount));
  const costs = (readAmount(typed.fee) + readAmount(typed.withheld)) * (kind === 'payment' ? 1 : -1);
  return {
    form,
    tableRate,
    total,
    pesos: rate ? toBase({ amount: total, currency }, rate) + costs : undefined,
  };
}
