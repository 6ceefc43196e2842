import * as z from 'zod';
import { type Context, testFlag } from '#server/platform/context.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import type { Supplier } from '#server/platform/generated/client.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import type { Blocks, Party } from '#server/platform/pdf/document.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import { sendPdf } from '#server/platform/pdf/send-pdf.ts';
import { vouchersPath } from '#shared/features/bookings.ts';
import type { Contact } from '#shared/features/catalogue.ts';
import { byId, id } from '#shared/fields.ts';
import { formatDates } from '#shared/offer-wording.ts';
import { readLetterhead } from '../settings/letterhead.ts';
import type { BookingView } from './booking-view.ts';
import { getBooking } from './read-bookings.ts';
import type { ReservationView } from './reservation-view.ts';

/** Everyone who still goes, unless the line names some. */
function holders(booking: BookingView, line: ReservationView): { name: string; ticket: string | null }[] {
  return booking.travellers.flatMap(({ id, traveller, cancelled }) => {
    const named = line.travellers.find((each) => each.id === id);
    if (cancelled || (line.travellers.length > 0 && !named)) return [];
    return { name: traveller.name, ticket: named?.ticketNumber ?? null };
  });
}

function supplierParty({ name, address, contacts }: Supplier): Party {
  return { role: 'Present to', name, details: [address, (contacts as Contact[])[0]?.phone] };
}

function voucher(booking: BookingView, line: ReservationView, supplier: Supplier | undefined): Blocks {
  const people = holders(booking, line);
  const hasTickets = people.some(({ ticket }) => ticket);
  return [
    {
      type: 'title',
      text: 'Travel voucher',
      subtitle: booking.title,
      mark: line.status === 'ticketed' ? 'Ticketed' : 'Confirmed',
      isGoodNews: true,
      facts: [
        ['Booking', booking.number],
        ['Confirmation', line.confirmationNumber],
      ],
    },
    {
      type: 'parties',
      parties: [
        { role: 'Booked for', name: booking.client.name },
        ...(supplier ? [supplierParty(supplier)] : []),
      ],
    },
    { type: 'heading', text: 'Service' },
    { type: 'paragraph', text: line.description },
    {
      type: 'facts',
      facts: [
        ['Dates', formatDates((line.startDate ?? line.endDate) ? line : booking)],
        ['Destination', booking.destination],
        ['Quantity', line.quantity],
      ],
    },
    people.length > 0 && {
      type: 'table',
      columns: [{ heading: 'Traveller' }, ...(hasTickets ? [{ heading: 'Ticket number', width: 170 }] : [])],
      rows: people.map(({ name, ticket }) => (hasTickets ? [name, ticket ?? ''] : [name])),
    },
    line.kind === 'paid_direct' && {
      type: 'note',
      text: 'The traveller pays the supplier direct for this service.',
    },
    {
      type: 'paragraph',
      text: 'Show this voucher with an ID. It covers only the service named above.',
      quiet: true,
    },
  ];
}

/** A page for each confirmed line, as each goes to another supplier. It shows no price. */
async function vouchersPdf(ctx: Context, booking: BookingView, lineId: string | undefined): Promise<Buffer> {
  if (booking.status === 'cancelled') throw wrongState('booking', booking.status, 'given vouchers');
  const asked = lineId
    ? [
        found(
          booking.lines.find((line) => line.id === lineId),
          'line',
        ),
      ]
    : booking.lines;
  const lines = asked.filter(({ hasVoucher }) => hasVoucher);
  if (lines.length === 0) throw new AppError('NO_VOUCHER');
  const suppliers = await ctx.db.supplier.findMany({
    where: { id: { in: lines.flatMap(({ supplierId }) => supplierId ?? []) } },
  });
  return renderPdf({
    title: `Vouchers for ${booking.number}`,
    letterhead: await readLetterhead(ctx),
    createdAt: ctx.clock.now(),
    watermark: testFlag(ctx) && 'TEST',
    blocks: lines.flatMap((line, index): Blocks => [
      index > 0 && { type: 'heading', text: `Voucher ${index + 1} of ${lines.length}`, newPage: true },
      ...voucher(
        booking,
        line,
        suppliers.find((supplier) => supplier.id === line.supplierId),
      ),
    ]),
  });
}

const whichLine = z.object({ line: id.optional() });

export const vouchersRoute = guardedRoute(
  guards.needs('crm:view'),
  { method: 'GET', url: vouchersPath(':id') },
  async (ctx, { params, query }, reply) => {
    const booking = await getBooking(ctx, byId.parse(params).id);
    return sendPdf(
      reply,
      await vouchersPdf(ctx, booking, whichLine.parse(query).line),
      `${booking.number} vouchers`,
    );
  },
);
