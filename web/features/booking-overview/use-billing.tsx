import { Banknote, Receipt } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';
import { InvoiceBookingDialog } from '#web/features/invoices/invoice-booking-dialog.tsx';
import { InvoicesTable } from '#web/features/invoices/invoices-table.tsx';
import { PaymentDialog } from '#web/features/payments/payment-dialog.tsx';
import { PaymentsTable, WaitingNotice } from '#web/features/payments/payments-table.tsx';
import type { Action, Maybe } from '#web/ui/action.tsx';
import { Loaded } from '#web/ui/states.tsx';

interface Billing {
  nextStep: Maybe<Action>;
  deposit: Maybe<Action>;
  notice: ReactNode;
  /** Its invoices and payments. */
  records: ReactNode;
  dialog: ReactNode;
}

export function useBilling(booking: Booking): Billing {
  const { id: bookingId, clientId, abilities } = booking;
  const [dialog, setDialog] = useState<'invoice' | 'payment' | 'deposit'>();
  const invoices = trpc.invoices.ofBooking.useQuery({ bookingId }, { enabled: abilities.seeBilling });
  const payments = trpc.payments.ofBooking.useQuery({ bookingId }, { enabled: abilities.seeBilling });
  const open = invoices.data?.filter(({ status }) => status === 'sent');
  const payer = open?.[0]?.clientId ?? clientId;
  const draft = invoices.data?.find(({ status }) => status === 'draft');
  const close = (): void => setDialog(undefined);

  function nextStep(): Maybe<Action> {
    if (abilities.invoice) return { label: 'Create invoice', icon: Receipt, run: () => setDialog('invoice') };
    if (abilities.collect && open?.length)
      return { label: 'Record payment', icon: Banknote, run: () => setDialog('payment') };
    return draft && { label: 'Open draft invoice', icon: Receipt, to: linkTo.invoice(draft.id) };
  }

  const deposit = abilities.collect &&
    open?.length === 0 && { label: 'Record deposit', icon: Banknote, run: () => setDialog('deposit') };

  return {
    deposit,
    nextStep: nextStep(),
    notice: <WaitingNotice payments={payments.data ?? []} />,
    records: abilities.seeBilling && (
      <>
        <Loaded query={invoices} skeleton={null}>
          {(rows) => <InvoicesTable invoices={rows} />}
        </Loaded>
        <Loaded query={payments} skeleton={null}>
          {(rows) => <PaymentsTable payments={rows} action={deposit} />}
        </Loaded>
      </>
    ),
    dialog: (
      <>
        {dialog === 'invoice' && <InvoiceBookingDialog booking={booking} onClose={close} />}
        {dialog === 'payment' && (
          <PaymentDialog
            clientId={payer}
            invoices={open?.filter((each) => each.clientId === payer)}
            onClose={close}
          />
        )}
        {dialog === 'deposit' && <PaymentDialog clientId={clientId} booking={booking} onClose={close} />}
      </>
    ),
  };
}
