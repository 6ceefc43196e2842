import { Banknote, Receipt } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';
import { BookingRecord } from '#web/features/bookings/booking-record.tsx';
import { BookingDocuments } from '#web/features/documents/booking-documents.tsx';
import { InvoiceBookingDialog } from '#web/features/invoices/invoice-booking-dialog.tsx';
import { InvoicesTable } from '#web/features/invoices/invoices-table.tsx';
import type { Action, Maybe } from '#web/ui/action.tsx';
import { RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { PaymentDialog } from './payment-dialog.tsx';
import { PaymentsTable, WaitingNotice } from './payments-table.tsx';

function BilledBooking({ booking, children }: { booking: Booking; children: ReactNode }): ReactNode {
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

  const depositAction = abilities.collect &&
    open?.length === 0 && { label: 'Record deposit', icon: Banknote, run: () => setDialog('deposit') };

  return (
    <BookingRecord
      booking={booking}
      billingAction={nextStep()}
      notice={<WaitingNotice payments={payments.data ?? []} />}
    >
      {abilities.seeBilling && (
        <>
          <Loaded query={invoices} skeleton={null}>
            {(rows) => <InvoicesTable invoices={rows} />}
          </Loaded>
          <Loaded query={payments} skeleton={null}>
            {(rows) => <PaymentsTable payments={rows} action={depositAction} />}
          </Loaded>
        </>
      )}
      {children}
      <BookingDocuments clientId={clientId} bookingId={bookingId} />
      {dialog === 'invoice' && <InvoiceBookingDialog booking={booking} onClose={close} />}
      {dialog === 'payment' && (
        <PaymentDialog
          clientId={payer}
          invoices={open?.filter((each) => each.clientId === payer)}
          onClose={close}
        />
      )}
      {dialog === 'deposit' && <PaymentDialog clientId={clientId} booking={booking} onClose={close} />}
    </BookingRecord>
  );
}

/** It lives here because it shows invoices and payments, which bookings know nothing of. */
export function BookingPage({ extra }: { extra?: (id: string) => ReactNode }): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.bookings.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(booking) => (
        <BilledBooking key={id} booking={booking}>
          {extra?.(id)}
        </BilledBooking>
      )}
    </Loaded>
  );
}
