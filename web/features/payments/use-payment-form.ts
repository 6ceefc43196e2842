import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { BASE_CURRENCY, type Currency, type Minor } from '#shared/currency.ts';
import { isDay } from '#shared/days.ts';
import { recordPaymentInput } from '#shared/features/payments.ts';
import * as fields from '#shared/fields.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';
import type { InvoiceSummary } from '#web/features/invoices/invoice-labels.tsx';
import { sameFigure } from '#web/features/quotes/currency-field.tsx';
import { newKey } from '#web/ui/form/new-key.ts';
import { type ActionForm, useActionForm } from '#web/ui/form/use-action-form.ts';
import type { Loadable } from '#web/ui/states.tsx';
import type { Payment } from './payment-labels.ts';
import { allocated, owed, spread } from './spread.ts';
import { useToday } from './use-today.ts';

const schema = recordPaymentInput
  .omit({ allocations: true, idempotencyKey: true, bookingId: true })
  .extend({ shares: z.record(z.string(), fields.amount.nullable()) });

export type PaymentValues = z.input<typeof schema>;

export interface PaymentTarget {
  /** Without it, the form asks who paid. */
  clientId?: string;
  /** Without them, the payment may go to any of the client's open invoices. */
  invoices?: InvoiceSummary[];
  /** Makes the payment a deposit on this booking. */
  booking?: Booking;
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

export function usePaymentForm(target: PaymentTarget, onSaved: (payment: Payment) => unknown): PaymentForm {
  const [idempotencyKey] = useState(newKey);
  const today = useToday();
  const record = trpc.payments.record.useMutation();
  const form = useActionForm({
    schema,
    defaultValues: { clientId: target.clientId, date: today, reference: '', description: '', shares: {} },
    submit: (values): Promise<Payment> => send(values),
    onSaved,
  });
  const { control, setValue, getValues, clearErrors } = form;
  const [clientId, amount, chosenCurrency, typedRate, shares, date, typedTax] = useWatch({
    control,
    name: ['clientId', 'amount', 'currency', 'exchangeRate', 'shares', 'date', 'taxWithheld'],
  });
  const { booking } = target;
  const tax = typedTax || 0;

  const query = trpc.invoices.list.useQuery(
    { clientId, status: 'sent', sort: 'created', order: 'asc', limit: 100 },
    { enabled: Boolean(clientId) && !target.invoices && !booking, select: (page) => page.items },
  );
  const open = booking ? [] : (target.invoices ?? (clientId ? query.data : undefined));
  const debts = booking ? [booking] : (open ?? []);
  const currencies = [...new Set([...debts.map((debt) => debt.currency), BASE_CURRENCY] as const)];
  const currency = currencies.find((code) => code === chosenCurrency) ?? currencies[0] ?? BASE_CURRENCY;
  // A payment has one typed rate, so it can touch one foreign currency.
  const foreign = [currency, ...currencies].find((code) => code !== BASE_CURRENCY);
  const payable = (open ?? []).filter((invoice) => [BASE_CURRENCY, foreign].includes(invoice.currency));
  const dayRate = trpc.rates.on.useQuery(
    { currency: foreign ?? BASE_CURRENCY, day: date && isDay(date) ? date : today },
    { enabled: Boolean(foreign), placeholderData: keepPreviousData },
  );
  const frozenRate = debts.find((debt) => debt.currency === foreign)?.exchangeRate ?? null;
  const offeredRate = (foreign && dayRate.data?.rate) ?? frozenRate;
  const terms = { currency, rate: fields.rate.safeParse(typedRate).data ?? offeredRate ?? '1' };

  useEffect(() => setValue('exchangeRate', offeredRate), [setValue, offeredRate, foreign]);

  // A lone invoice is usually paid one instalment at a time.
  const owing = owed(
    payable.length === 1
      ? payable.map((each) => ({ ...each, balance: each.nextDue?.amount ?? each.balance }))
      : payable,
    terms,
  );
  const due = Math.max(0, owing - tax);
  // The amount follows what is owed until someone types another.
  const offered = useRef(NaN);
  useEffect(() => {
    const typed = getValues('amount');
    if (!typed || typed === offered.current) {
      setValue('amount', due || NaN);
      if (due) clearErrors('amount');
    }
    offered.current = due;
  }, [getValues, setValue, clearErrors, due]);

  function switchCurrency(from: Currency, to: Currency): void {
    if (amount !== due) setValue('amount', sameFigure(amount, from, to) ?? NaN);
  }

  // As text, so that shares which were changed by hand stay until the spread itself changes.
  const suggestion = JSON.stringify(spread((amount || 0) + tax, payable, terms));
  useEffect(
    () => setValue('shares', schema.shape.shares.parse(JSON.parse(suggestion))),
    [setValue, suggestion],
  );

  async function send({ shares: typed, ...values }: z.output<typeof schema>): Promise<Payment> {
    if (!open) throw new Error('The open invoices have not loaded.');
    const paid = payable.filter(({ id }) => typed[id]);
    const needsRate = [currency, booking?.currency, ...paid.map((invoice) => invoice.currency)].some(
      (code) => code && code === foreign,
    );
    return record.mutateAsync({
      ...values,
      idempotencyKey,
      bookingId: booking?.id,
      currency,
      exchangeRate: needsRate ? terms.rate : null,
      allocations: paid.map(({ id }) => ({ invoiceId: id, amount: typed[id] ?? 0 })),
    });
  }

  return {
    form,
    openInvoices:
      clientId && !booking ? { data: open, error: query.error, refetch: query.refetch } : undefined,
    payable,
    currency,
    currencies,
    foreign,
    switchCurrency,
    surplus: (amount || 0) + tax - allocated(shares, payable, terms),
  };
}
