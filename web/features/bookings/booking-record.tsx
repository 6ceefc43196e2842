import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { InstalmentsTable } from '#web/features/quotes/instalments-table.tsx';
import { LinesTable } from '#web/features/quotes/lines-table.tsx';
import {
  clientFact,
  neighbourFact,
  rateFact,
  RecordActivity,
  travelFacts,
} from '#web/features/quotes/record-parts.tsx';
import { SaleContracts } from '#web/features/quotes/sale-contracts.tsx';
import { Status } from '#web/features/quotes/statuses.tsx';
import type { Action, Maybe } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { RecordPage } from '#web/ui/record/record-page.tsx';
import { type Booking, BOOKING_STATUS } from './booking-labels.ts';

interface Props {
  booking: Booking;
  /** Billing comes from later features: its next step, its notice and, as children, its records. */
  billingAction: Maybe<Action>;
  notice: ReactNode;
  children: ReactNode;
}

export function BookingRecord({ booking, billingAction, notice, children }: Props): ReactNode {
  const { id, number, status } = booking;
  const confirmBooking = trpc.bookings.confirm.useMutation();
  const mayConfirm = useCan()('crm:edit') && status === 'pending';

  const askToConfirm = (): Promise<boolean> =>
    confirm({
      title: `Confirm ${number}?`,
      message: 'Do this once the suppliers have confirmed. It cannot go back to pending.',
      confirmLabel: 'Confirm booking',
      run: () => confirmBooking.mutateAsync({ id }),
    });
  const confirmAction = mayConfirm && { label: 'Confirm', icon: Check, run: askToConfirm };

  return (
    <RecordPage
      back={{ to: '/bookings', label: 'Bookings' }}
      title={booking.title}
      subtitle={`Booking ${number}`}
      status={<Status {...BOOKING_STATUS[status]} />}
      primaryAction={billingAction || confirmAction}
      secondaryAction={billingAction && confirmAction}
      notice={notice}
      facts={[
        clientFact(booking),
        neighbourFact('quote', booking.quote),
        ...travelFacts(booking),
        rateFact(booking),
        { label: 'Owner', value: booking.owner.name },
      ]}
    >
      <LinesTable document={booking} balance={booking.balance} />
      <InstalmentsTable instalments={booking.instalments} currency={booking.currency} />
      {children}
      <SaleContracts bookingId={id} />
      <RecordActivity type="booking" record={booking} />
    </RecordPage>
  );
}
