import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { type Booking, travelling } from '#web/features/bookings/booking-labels.ts';
import { CONTRACT_STATUS } from '#web/features/quotes/sale-contracts.tsx';
import { Figures } from '#web/ui/figures.tsx';

function partyDetail(booking: Booking): string {
  const party = travelling(booking);
  if (party.length === 0) return booking.travellers.length > 0 ? 'All cancelled' : 'None added';
  const toFix = party.filter(({ shortPassport, missing }) => shortPassport || missing.length > 0).length;
  if (toFix > 0) return `${toFix} to check`;
  const visas = party.filter(
    ({ visaStatus }) => visaStatus !== 'approved' && visaStatus !== 'not_needed',
  ).length;
  return visas > 0 && !booking.domestic ? `Visa open for ${visas}` : 'All in order';
}

export function AtAGlance({ booking }: { booking: Booking }): ReactNode {
  const { id: bookingId, currency, balance, total } = booking;
  const contracts = trpc.contracts.list.useQuery({ bookingId }).data?.items;
  const documents = trpc.documents.list.useQuery({ bookingId, limit: 1 }).data;
  const contract = contracts?.find(({ status }) => status === 'signed') ?? contracts?.[0];
  return (
    <Figures
      figures={[
        {
          label: 'Balance',
          value: formatMoney(balance, currency),
          detail: `of ${formatMoney(total, currency)}`,
          to: '?tab=money',
        },
        {
          label: 'Travellers',
          value: travelling(booking).length,
          detail: partyDetail(booking),
          to: '?tab=travellers',
        },
        contract
          ? {
              label: 'Contract',
              value: CONTRACT_STATUS[contract.status].label,
              detail: contract.number,
              to: linkTo.contract(contract.id),
            }
          : { label: 'Contract', value: contracts ? 'None' : '…', to: '?tab=documents' },
        { label: 'Documents', value: documents?.total ?? '…', to: '?tab=documents' },
      ]}
    />
  );
}
