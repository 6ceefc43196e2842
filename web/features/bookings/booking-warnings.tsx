import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay, formatInstant } from '#shared/days.ts';
import { plural } from '#shared/text.ts';
import { type Maybe, present } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { awaitsTickets, type Booking, isOpen, type Place, travelling } from './booking-labels.ts';

const MAX_NAMED = 3;
const TRAVELLERS = { to: '?tab=travellers', fix: 'See travellers' };

interface Warning {
  text: string;
  to: string;
  fix: string;
  isGrave?: boolean;
}

function names(places: Place[]): string {
  if (places.length > MAX_NAMED) return plural(places.length, 'traveller');
  return places.map(({ traveller }) => traveller.name).join(', ');
}

function ticketingWarning({ lines }: Booking): Maybe<Warning> {
  const waiting = lines.filter(awaitsTickets);
  const [next] = waiting.toSorted((a, b) => String(a.ticketingLimit).localeCompare(String(b.ticketingLimit)));
  if (!next?.ticketingLimit) return null;
  const when = `${formatInstant(next.ticketingLimit)}, Manila time`;
  const more =
    waiting.length > 1 ? ` ${plural(waiting.length - 1, 'more line has', 'more lines have')} a limit.` : '';
  return {
    text: next.limitPassed
      ? `The ticketing limit for “${next.description}” passed on ${when}.${more}`
      : `Ticket “${next.description}” by ${when}.${more}`,
    to: `?line=${next.id}`,
    fix: 'Update line',
    isGrave: next.limitPassed,
  };
}

function warningsOf(booking: Booking): Warning[] {
  const { passportNeededUntil: until, domestic } = booking;
  const party = travelling(booking);
  const short = party.filter(({ shortPassport }) => shortPassport);
  const lacking = party.filter(({ missing }) => missing.length > 0);
  const denied = party.filter(({ visaStatus }) => visaStatus === 'denied' && !domestic);
  return present<Warning>([
    ticketingWarning(booking),
    until &&
      short.length > 0 && {
        ...TRAVELLERS,
        text: `Passport too short for ${names(short)}. It must last until ${formatDay(until)}, six months after the return.`,
        isGrave: true,
      },
    denied.length > 0 && { ...TRAVELLERS, text: `Visa denied for ${names(denied)}.`, isGrave: true },
    lacking.length > 0 && { ...TRAVELLERS, text: `Details are missing for ${names(lacking)}.` },
    party.length === 0 && { ...TRAVELLERS, text: 'Nobody is on this booking yet.', fix: 'Add travellers' },
    party.length > 0 &&
      !domestic &&
      !until && {
        ...TRAVELLERS,
        text: 'Passports cannot be checked until the booking has dates.',
      },
  ]);
}

/** At most two notices, so that the page stays calm however much is wrong. */
export function BookingWarnings({ booking }: { booking: Booking }): ReactNode {
  const warnings = isOpen(booking) ? warningsOf(booking) : [];
  return (['danger', 'warning'] as const).map((tone) => {
    const shown = warnings.filter(({ isGrave = false }) => isGrave === (tone === 'danger'));
    if (shown.length === 0) return null;
    return (
      <Notice key={tone} tone={tone}>
        <Stack gap="1" css={{ '& a': { color: 'inherit', textDecoration: 'underline' } }}>
          {shown.map(({ text, to, fix }) => (
            <p key={text}>
              {text} <TextLink to={to}>{fix}</TextLink>
            </p>
          ))}
        </Stack>
      </Notice>
    );
  });
}
