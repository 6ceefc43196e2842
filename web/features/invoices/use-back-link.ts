import { linkTo } from '#shared/links.ts';
import { useCan } from '#web/app/viewer.ts';
import type { Invoice } from './invoice-labels.tsx';

interface BackLink {
  to: string;
  label: string;
}

/** A booking's owner without finance may not open the finance lists, so she goes back to her booking. */
export function useBackLink(list: BackLink, booking: Invoice['booking']): BackLink {
  const seesFinance = useCan()('finance:view');
  return booking && !seesFinance
    ? { to: `${linkTo.booking(booking.id)}?tab=money`, label: booking.number }
    : list;
}
