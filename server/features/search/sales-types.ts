import { linkTo } from '#shared/links.ts';
import { visibleBookings } from '../bookings/read-bookings.ts';
import { visibleContracts } from '../contracts/read-contracts.ts';
import { visibleQuotes } from '../quotes/read-quotes.ts';
import { CLIENT_NAME, inTestMode, NUMBERED, NUMBERED_ROW, numberedHit } from './numbered.ts';
import { joined, type Searchable } from './searchable.ts';

export const SALES_SEARCHABLES: Searchable[] = [
  {
    type: 'quotes',
    label: 'Quotes',
    needs: ['crm:view'],
    source: (ctx) => ({ table: 'Quote', ...NUMBERED, within: inTestMode(ctx) }),
    read: async (ctx, id) =>
      (
        await ctx.db.quote.findMany({
          where: { AND: visibleQuotes(ctx), id },
          select: { ...NUMBERED_ROW, total: true, title: true },
        })
      ).map((row) => numberedHit(linkTo.quote(row.id), row, row.total, row.title)),
  },
  {
    type: 'contracts',
    label: 'Contracts',
    needs: ['crm:view'],
    source: (ctx) => ({ table: 'Contract', ...NUMBERED, within: inTestMode(ctx) }),
    read: async (ctx, id) =>
      (
        await ctx.db.contract.findMany({
          where: { AND: visibleContracts(ctx), id },
          select: { id: true, number: true, title: true, client: CLIENT_NAME },
        })
      ).map((row) => ({
        id: row.id,
        title: row.number,
        subtitle: joined(row.client.name, row.title),
        money: null,
        url: linkTo.contract(row.id),
      })),
  },
  {
    type: 'bookings',
    label: 'Bookings',
    needs: ['crm:view'],
    source: (ctx) => ({ table: 'Booking', ...NUMBERED, within: inTestMode(ctx) }),
    read: async (ctx, id) =>
      (
        await ctx.db.booking.findMany({
          where: { AND: visibleBookings(ctx), id },
          select: { ...NUMBERED_ROW, total: true, title: true, destination: true },
        })
      ).map((row) => numberedHit(linkTo.booking(row.id), row, row.total, row.destination ?? row.title)),
  },
];
