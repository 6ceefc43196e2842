import { Box, Flex, Span, Stack, Text } from '@chakra-ui/react';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, formatInstant } from '#shared/days.ts';
import { vouchersPath } from '#shared/features/bookings.ts';
import { formatDates } from '#shared/offer-wording.ts';
import { Status } from '#web/features/quotes/statuses.tsx';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { type Action, ActionButton, type Maybe, present } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import { awaitsTickets, type Booking, type BookingLine, LINE_STATUS } from './booking-labels.ts';
import { Rows } from './rows.tsx';

interface Props {
  booking: Booking;
  onUpdate: Maybe<(line: BookingLine) => void>;
  moreActions: (line: BookingLine) => readonly Maybe<Action>[];
}

function Detail({
  label,
  color,
  children,
}: {
  label: string;
  color?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Text>
      <Span color="fg.muted">{label}</Span>{' '}
      <Span color={color} fontWeight="medium">
        {children}
      </Span>
    </Text>
  );
}

function Details({ booking, line }: { booking: Booking; line: BookingLine }): ReactNode {
  const { confirmationNumber, ticketingLimit, supplierDueDate, status } = line;
  const named = booking.travellers.flatMap((place) => {
    const seat = line.travellers.find(({ id }) => id === place.id);
    return seat ? { ...place, ticketNumber: seat.ticketNumber } : [];
  });
  return (
    <>
      <Flex columnGap="5" rowGap="0.5" wrap="wrap" _empty={{ display: 'none' }}>
        {confirmationNumber && <Detail label="Confirmation">{confirmationNumber}</Detail>}
        {ticketingLimit && awaitsTickets(line) && (
          <Detail label="Ticket by" color={line.limitPassed ? 'fg.error' : undefined}>
            {formatInstant(ticketingLimit)}
          </Detail>
        )}
        {line.supplier && supplierDueDate && line.kind !== 'paid_direct' && status !== 'cancelled' && (
          <Detail label="Supplier due">{formatDay(supplierDueDate)}</Detail>
        )}
      </Flex>
      <Flex columnGap="5" rowGap="0.5" wrap="wrap" fontSize="xs" _empty={{ display: 'none' }}>
        {named.map(({ id, traveller, ticketNumber, cancelled }) => (
          <Text key={id} textDecoration={cancelled ? 'line-through' : undefined}>
            {traveller.name} <Span color="fg.muted">{ticketNumber}</Span>
          </Text>
        ))}
      </Flex>
    </>
  );
}

/** Where each line stands with its supplier. Prices are on the Money tab. */
export function Reservations({ booking, onUpdate, moreActions }: Props): ReactNode {
  const lines = booking.lines.filter(({ isCharge }) => !isCharge);
  const vouchers = { label: 'Vouchers', icon: FileText, href: vouchersPath(booking.id) };
  return (
    <Section
      title="Reservations"
      actions={lines.some(({ hasVoucher }) => hasVoucher) && <ActionButton action={vouchers} size="xs" />}
    >
      <Rows label="Reservations">
        {lines.map((line) => (
          <Flex as="li" key={line.id} gap="3" align="start" direction={{ base: 'column', md: 'row' }}>
            <Stack flex="1" minW="0" gap="1.5">
              <Box>
                <Text
                  fontWeight="medium"
                  textDecoration={line.status === 'cancelled' ? 'line-through' : undefined}
                >
                  {line.description}
                </Text>
                <Text color="fg.muted" fontSize="xs">
                  {present([line.supplier?.name ?? 'No supplier', formatDates(line)]).join(' · ')}
                </Text>
              </Box>
              <Details booking={booking} line={line} />
            </Stack>
            <Flex gap="2" align="center" flexShrink="0">
              <Status {...LINE_STATUS[line.status]} />
              {onUpdate && line.status !== 'cancelled' && (
                <ActionButton size="xs" action={{ label: 'Update', run: () => onUpdate(line) }} />
              )}
              <ActionMenu
                label={`More for ${line.description}`}
                size="xs"
                variant="ghost"
                actions={[
                  line.hasVoucher && {
                    label: 'Voucher',
                    icon: FileText,
                    href: vouchersPath(booking.id, line.id),
                  },
                  ...moreActions(line),
                ]}
              />
            </Flex>
          </Flex>
        ))}
      </Rows>
    </Section>
  );
}
