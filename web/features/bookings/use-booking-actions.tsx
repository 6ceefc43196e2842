import { Check, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import type { Action, Maybe } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import type { Booking, BookingLine } from './booking-labels.ts';
import { EditBookingDialog } from './edit-booking-dialog.tsx';
import { LineDialog } from './line-dialog.tsx';

interface BookingActions {
  confirm: Maybe<Action>;
  edit: Maybe<Action>;
  updateLine: Maybe<(line: BookingLine) => void>;
  dialog: ReactNode;
}

export function useBookingActions(booking: Booking): BookingActions {
  const { id, number, status, lines } = booking;
  const mayEdit = useCan()('crm:edit');
  const confirmBooking = trpc.bookings.confirm.useMutation();
  const [isEditing, setEditing] = useState(false);
  const [pressed, setPressed] = useState<string>();
  // A deadline links straight to its line, by `?line=`.
  const [params] = useSearchParams();
  const { key } = useLocation();
  const [dismissed, setDismissed] = useState<string>();
  const lineId = pressed ?? (dismissed === key ? null : params.get('line'));
  const mayUpdate = mayEdit && status !== 'cancelled';
  const line = mayUpdate && lines.find((each) => each.id === lineId && each.status !== 'cancelled');

  function closeLine(): void {
    setPressed(undefined);
    setDismissed(key);
  }

  function askToConfirm(): Promise<boolean> {
    const requested = lines.filter((each) => each.status === 'requested').length;
    const caution =
      requested > 0 ? `${plural(requested, 'line is', 'lines are')} still only requested. ` : '';
    return confirm({
      title: `Confirm ${number}?`,
      message: `${caution}A confirmed booking cannot go back to pending.`,
      confirmLabel: 'Confirm booking',
      run: () => confirmBooking.mutateAsync({ id }),
    });
  }

  return {
    confirm: mayEdit && status === 'pending' && { label: 'Confirm', icon: Check, run: askToConfirm },
    edit: mayEdit && { label: 'Edit', icon: Pencil, run: () => setEditing(true) },
    updateLine: mayUpdate && ((chosen) => setPressed(chosen.id)),
    dialog: (
      <>
        {isEditing && <EditBookingDialog booking={booking} onClose={() => setEditing(false)} />}
        {line && <LineDialog key={line.id} booking={booking} line={line} onClose={closeLine} />}
      </>
    ),
  };
}
