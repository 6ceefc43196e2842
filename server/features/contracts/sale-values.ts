import type { Context } from '#server/platform/context.ts';
import { type Currency, formatMoney, type Minor } from '#shared/currency.ts';
import { dateToDay, type Day, formatDay } from '#shared/days.ts';
import type { ContractSource } from '#shared/features/contracts.ts';
import { type Instalment, labelled } from '#shared/instalments.ts';
import { type Offer, readOffer } from '../quotes/offer.ts';
import { visibleQuotes } from '../quotes/read-quotes.ts';
import type { MergeValues } from './merge-fields.ts';

type Trip = Pick<Offer, 'number' | 'title' | 'destination' | 'startDate' | 'endDate'>;

/** No cost, and no price for a single line, which the quote may keep from the client. */
interface Sold {
  lines: { quantity: string; description: string }[];
  total: Minor;
  instalments: Instalment[];
}

function bullets(items: string[] = []): string {
  const bare = items.map((item) => item.replace(/^\s*[-*•]\s+/, '').trim()).filter(Boolean);
  return bare.map((item) => `• ${item}`).join('\n');
}

function tripValues({ number, title, destination, startDate, endDate }: Trip): MergeValues {
  const shown = (day: Day | null): string | null => day && formatDay(day);
  return {
    'trip.reference': number,
    'trip.title': title,
    'trip.destination': destination,
    'trip.start': shown(startDate),
    'trip.end': shown(endDate),
  };
}

function soldValues({ lines, total, instalments }: Sold, currency: Currency): MergeValues {
  const parts = instalments.map(
    ({ label, amount, dueDate }) => `${label}: ${formatMoney(amount, currency)} by ${formatDay(dueDate)}`,
  );
  return {
    'trip.services': bullets(
      lines.map(({ quantity, description }) =>
        quantity === '1' ? description : `${quantity} × ${description}`,
      ),
    ),
    'price.total': formatMoney(total, currency),
    'price.schedule': bullets(parts.length > 0 ? parts : ['In full, by the due date on our invoice']),
  };
}

async function bookingValues(
  ctx: Context,
  { bookingId, quoteId }: ContractSource,
): Promise<MergeValues | null> {
  if (!bookingId && !quoteId) return null;
  const booking = await ctx.db.booking.findFirst({
    where: bookingId ? { id: bookingId } : { quoteId },
    include: {
      lines: { where: { status: { not: 'cancelled' } }, orderBy: { position: 'asc' } },
      instalments: { orderBy: { position: 'asc' } },
    },
  });
  if (!booking) return null;
  const sold = {
    lines: booking.lines.map(({ quantity, description }) => ({ quantity: quantity.toFixed(), description })),
    total: Number(booking.total),
    instalments: labelled(
      booking.instalments.map(({ dueDate, amount }) => ({
        dueDate: dateToDay(dueDate),
        amount: Number(amount),
      })),
    ),
  };
  return {
    ...tripValues({
      ...booking,
      startDate: dateToDay(booking.startDate),
      endDate: dateToDay(booking.endDate),
    }),
    ...soldValues(sold, booking.currency),
  };
}

async function quoteValues(ctx: Context, { quoteId, optionPosition }: ContractSource): Promise<MergeValues> {
  if (!quoteId || !(await ctx.db.quote.count({ where: { ...visibleQuotes(ctx), id: quoteId } }))) return {};
  const offer = await readOffer(ctx, quoteId);
  // Of several options none is assumed: the price stays empty until one is named.
  const option = offer.options.length === 1 ? offer.options[0] : offer.options[optionPosition ?? -1];
  return {
    ...tripValues(offer),
    ...(option && soldValues(option, offer.currency)),
    'trip.inclusions': bullets(offer.inclusions?.split('\n')),
    'trip.exclusions': bullets(offer.exclusions?.split('\n')),
    'trip.terms': offer.terms,
  };
}

/** What was sold comes from the booking once there is one. The terms, and their reference, stay the quote's. */
export async function saleValues(ctx: Context, source: ContractSource): Promise<MergeValues> {
  const quoted = await quoteValues(ctx, source);
  const booked = await bookingValues(ctx, source);
  return { ...quoted, ...booked, 'trip.reference': quoted['trip.reference'] ?? booked?.['trip.reference'] };
}
