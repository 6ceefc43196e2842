import { useEffect, useRef, useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { BASE_CURRENCY, type Currency, type Minor } from '#shared/currency.ts';
import { recordPaymentInput } from '#shared/features/payments.ts';
import * as fields from '#shared/fields.ts';
import { trpc } from '#web/app/trpc.ts';
import type { InvoiceSummary } from '#web/features/invoices/invoice-labels.tsx';
import { sameFigure } from '#web/features/quotes/currency-field.tsx';
import { type ActionForm, useActionForm } from '#web/ui/form/use-action-form.ts';
import type { Loadable } from '#web/ui/states.tsx';
import type { Payment } from './payment-labels.ts';
import { allocated, owed, spread } from './spread.ts';
import { useToday } from './use-today.ts';

const schema = recordPaymentInput
  .omit({ allocations: true, idempotencyKey: true })
  .extend({ shares: z.record(z.string(), fields.amount.nullable()) });

export type PaymentValues = z.input<typeof schema>;

export interface PaymentTarget {
  /** Without it, the form asks who paid. */
  clientId?: string;
  /** Without them, the payment may go to any of the client's open invoices. */
  invoices?: InvoiceSummary[];
}

interface PaymentForm {
  form: ActionForm<PaymentValues>;
  /** Undefined until there is a client. */
  openInvoices: Loadable<InvoiceSummary[]> | undefined;
  /** The open invoices that a payment in this currency can settle. */
  payable: InvoiceSummary[];
  currency: Currency;
  currencies: Currency[];
  foreign: Currency | undefined;
  switchCurrency: (from: Currency, to: Currency) => void;
  /** What goes to no invoice. Below zero when the shares ask for more than was paid. */
  surplus: Minor;
}

/** `crypto.randomUUID` is missing on a plain http origin, such as an office network's. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export function usePaymentForm(target: PaymentTarget, onSaved: (payment: Payment) => void): PaymentForm {
  const [idempotencyKey] = useState(newKey);
  const today = useToday();
  const record = trpc.payments.record.useMutation();
  const form = useActionForm({
    schema,
    defaultValues: { clientId: target.clientId, date: today, reference: '', shares: {} },
    submit: (values): Promise<Payment> => send(values),
    onSaved,
  });
  const { control, setValue, getValues } = form;
  const [clientId, amount, chosenCurrency, typedRate, shares] = useWatch({
    control,
    name: ['clientId', 'amount', 'currency', 'exchangeRate', 'shares'],
  });

  const query = trpc.invoices.list.useQuery(
    { clientId, status: 'sent', sort: 'created', order: 'asc', limit: 100 },
    { enabled: Boolean(clientId) && !target.invoices, select: (page) => page.items },
  );
  const open = target.invoices ?? (clientId ? query.data : undefined);
  const currencies = [
    ...new Set([...(open ?? []).map((invoice) => invoice.currency), BASE_CURRENCY] as const),
  ];
  const currency = currencies.find((code) => code === chosenCurrency) ?? currencies[0] ?? BASE_CURRENCY;
  // A payment has one typed rate, so it can touch one foreign currency.
  const foreign = [currency, ...currencies].find((code) => code !== BASE_CURRENCY);
  const payable = (open ?? []).filter((invoice) => [BASE_CURRENCY, foreign].includes(invoice.currency));
  const frozenRate = payable.find((invoice) => invoice.currency === foreign)?.exchangeRate ?? null;
  const terms = { currency, rate: fields.rate.safeParse(typedRate).data ?? frozenRate ?? '1' };

  useEffect(() => setValue('exchangeRate', frozenRate), [setValue, frozenRate, foreign]);

  // A lone invoice is usually paid one instalment at a time.
  const due = owed(
    payable.length === 1
      ? payable.map((each) => ({ ...each, balance: each.nextDue?.amount ?? each.balance }))
      : payable,
    terms,
  );
  // The amount follows what is owed until someone types another.
  const offered = useRef(NaN);
  useEffect(() => {
    const typed = getValues('amount');
    if (!typed || typed === offered.current) setValue('amount', due || NaN);
    offered.current = due;
  }, [getValues, setValue, due]);

  function switchCurrency(from: Currency, to: Currency): void {
    if (amount !== due) setValue('amount', sameFigure(amount, from, to) ?? NaN);
  }

  // As text, so that shares which were changed by hand stay until the spread itself changes.
  const suggestion = JSON.stringify(spread(amount || 0, payable, terms));
  useEffect(
    () => setValue('shares', schema.shape.shares.parse(JSON.parse(suggestion))),
    [setValue, suggestion],
  );

  async function send({ shares: typed, ...values }: z.output<typeof schema>): Promise<Payment> {
    if (!open) throw new Error('The open invoices have not loaded.');
    const paid = payable.filter(({ id }) => typed[id]);
    const needsRate = [currency, ...paid.map((invoice) => invoice.currency)].some((code) => code === foreign);
    return record.mutateAsync({
      ...values,
      idempotencyKey,
      currency,
      exchangeRate: needsRate ? terms.rate : null,
      allocations: paid.map(({ id }) => ({ invoiceId: id, amount: typed[id] ?? 0 })),
    });
  }

  return {
    form,
    openInvoices: clientId ? { data: open, error: query.error, refetch: query.refetch } : undefined,
    payable,
    currency,
    currencies,
    foreign,
    switchCurrency,
    surplus: (amount || 0) - allocated(shares, payable, terms),
  };
}
