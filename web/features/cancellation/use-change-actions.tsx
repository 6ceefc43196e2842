import { Ban, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCan } from '#web/app/viewer.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';
import type { Action, Maybe } from '#web/ui/action.tsx';
import { ChangeDialog } from './change-dialog.tsx';
import { type Intent, linesFor, liveLines } from './change-form.ts';
import type { Line, Place } from './change-labels.ts';

interface ChangeActions {
  actions: Maybe<Action>[];
  lineActions: (line: Line) => Maybe<Action>[];
  travellerActions: (place: Place) => Maybe<Action>[];
  dialog: ReactNode;
}

export function useChangeActions(booking: Booking): ChangeActions {
  const mayEdit = useCan()('crm:edit');
  const [intent, setIntent] = useState<Intent>();
  const isOpen = mayEdit && booking.status !== 'cancelled';
  const lines = liveLines(booking);
  const going = booking.travellers.filter(({ cancelled }) => !cancelled);
  const changing = (label: string, next: Omit<Intent, 'kind'>): Action => ({
    label,
    icon: next.addsLine ? Plus : Pencil,
    run: () => setIntent({ ...next, kind: 'change' }),
  });
  const cancelling = (label: string, next: Intent): Action => ({
    label,
    icon: Ban,
    danger: true,
    run: () => setIntent(next),
  });

  return {
    actions: [
      isOpen && changing('Add line', { title: 'Add a line', lines: [], addsLine: true }),
      isOpen && changing('Change prices or charge a fee', { title: `Change ${booking.number}`, lines }),
      isOpen &&
        booking.status !== 'completed' &&
        cancelling('Cancel booking', { kind: 'cancel_booking', title: `Cancel ${booking.number}`, lines }),
    ],
    lineActions: (line) => {
      if (line.status === 'cancelled') return [];
      if (line.isCharge)
        return [
          mayEdit && cancelling('Waive', { kind: 'cancel_line', title: 'Waive a charge', lines: [line] }),
        ];
      return [
        isOpen && changing('Change quantity or price', { title: 'Change a line', lines: [line] }),
        isOpen && cancelling('Cancel line', { kind: 'cancel_line', title: 'Cancel a line', lines: [line] }),
      ];
    },
    travellerActions: (place) => [
      isOpen &&
        !place.cancelled &&
        going.length > 1 &&
        cancelling('Cancel for this traveller', {
          kind: 'cancel_traveller',
          title: `Cancel for ${place.traveller.name}`,
          lines: linesFor(booking, place),
          place,
        }),
    ],
    dialog: intent && <ChangeDialog booking={booking} intent={intent} onClose={() => setIntent(undefined)} />,
  };
}
