import type { Prisma } from '#server/platform/db/client.ts';
import { searchWords } from '#server/platform/search-text.ts';
import type { Currency } from '#shared/currency.ts';
import { STAGE_LABELS } from '#shared/features/enquiries.ts';
import { linkTo } from '#shared/links.ts';
import { visibleBookings } from '../bookings/read-bookings.ts';
import { clientsMatching, recordsMatching } from '../clients/client-search.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { visibleContracts } from '../contracts/read-contracts.ts';
import { visibleEnquiries } from '../enquiries/read-enquiries.ts';
import { visibleInvoices } from '../invoices/read-invoices.ts';
import { visiblePayments } from '../payments/read-payments.ts';
import { visibleQuotes } from '../quotes/read-quotes.ts';
import { visibleTravellers } from '../travellers/read-travellers.ts';
import { searchableDocuments } from './documents.ts';
import { searchableEmails } from './emails.ts';
import { searchableMembers } from './members.ts';
import { CATALOGUE_SEARCHABLES } from './catalogue-types.ts';
import { OPERATIONS_SEARCHABLES } from './operations-types.ts';
import { type Hit, joined, type NameFilter, searchable, type Searchable } from './searchable.ts';

const WITH_CLIENT = { include: { client: CLIENT_REF } } as const;
const NEWEST_WITH_CLIENT = { ...WITH_CLIENT, orderBy: { id: 'desc' } } as const;

type RecordName = {
  OR: [{ number: NameFilter & { mode: 'insensitive' } }, { client: { sortName: NameFilter } }];
};

/** A numbered record goes by its number, and by its client's name. */
function byNumberOrClient(name: NameFilter): RecordName {
  return { OR: [{ number: { ...name, mode: 'insensitive' } }, { client: { sortName: name } }] };
}

/** For a record that is shown on another's page, which a search for the client already finds. */
function byNumberAlone(query: string): { number: { contains: string; mode: 'insensitive' } }[] {
  return searchWords(query).map((word) => ({ number: { ...word, mode: 'insensitive' } }));
}

interface NumberedRow {
  id: string;
  number: string;
  client: ClientRef;
  currency: Currency;
}

function numberedHit(
  link: (id: string) => string,
  row: NumberedRow,
  amount: bigint,
  about?: string | null,
): Hit {
  return {
    id: row.id,
    title: row.number,
    subtitle: joined(row.client.name, about),
    money: { amount: Number(amount), currency: row.currency },
    url: link(row.id),
  };
}

/** What global search looks through, in the order shown. A feature joins by one entry. */
export const SEARCHABLES: Searchable[] = [
  searchable<Prisma.ClientWhereInput>({
    type: 'clients',
    label: 'Clients',
    needs: ['crm:view'],
    matching: (_ctx, query) => [visibleClients(), ...clientsMatching(query)],
    named: (name) => ({ OR: [{ sortName: name }, { email: name }] }),
    find: async (ctx, query) =>
      (await ctx.db.client.findMany({ ...query, orderBy: [{ sortName: 'asc' }, { id: 'asc' }] })).map(
        (row) => ({
          id: row.id,
          title: row.name,
          subtitle: joined(row.company, row.email, row.phone),
          money: null,
          url: linkTo.client(row.id),
        }),
      ),
  }),
  searchable<Prisma.EnquiryWhereInput>({
    type: 'enquiries',
    label: 'Enquiries',
    needs: ['crm:view'],
    matching: (_ctx, query) => [visibleEnquiries(), ...recordsMatching(query)],
    named: (name) => ({ OR: [{ searchText: name }, { client: { sortName: name } }] }),
    find: async (ctx, query) =>
      (await ctx.db.enquiry.findMany({ ...query, ...NEWEST_WITH_CLIENT })).map((row) => ({
        id: row.id,
        title: row.destination,
        subtitle: joined(row.client.name, STAGE_LABELS[row.stage]),
        money: null,
        url: linkTo.enquiry(row.id),
      })),
  }),
  searchable<Prisma.TravellerWhereInput>({
    type: 'travellers',
    label: 'Travellers',
    needs: ['crm:view'],
    matching: (ctx, query) => [
      visibleTravellers(ctx),
      ...searchWords(query).map((word) => ({ searchText: word })),
    ],
    named: (name) => ({ searchText: name }),
    find: async (ctx, query) =>
      (await ctx.db.traveller.findMany({ ...query, ...NEWEST_WITH_CLIENT })).map((row) => ({
        id: row.id,
        title: row.name,
        subtitle: `Travels with ${row.client.name}`,
        money: null,
        url: linkTo.travellers(row.clientId),
      })),
  }),
  searchable<Prisma.QuoteWhereInput>({
    type: 'quotes',
    label: 'Quotes',
    needs: ['crm:view'],
    matching: (ctx, query) => [visibleQuotes(ctx), ...recordsMatching(query)],
    named: byNumberOrClient,
    find: async (ctx, query) =>
      (await ctx.db.quote.findMany({ ...query, ...NEWEST_WITH_CLIENT })).map((row) =>
        numberedHit(linkTo.quote, row, row.total, row.title),
      ),
  }),
  searchable<Prisma.ContractWhereInput>({
    type: 'contracts',
    label: 'Contracts',
    needs: ['crm:view'],
    matching: (ctx, query) => [visibleContracts(ctx), ...recordsMatching(query)],
    named: byNumberOrClient,
    find: async (ctx, query) =>
      (await ctx.db.contract.findMany({ ...query, ...NEWEST_WITH_CLIENT })).map((row) => ({
        id: row.id,
        title: row.number,
        subtitle: joined(row.client.name, row.title),
        money: null,
        url: linkTo.contract(row.id),
      })),
  }),
  searchable<Prisma.BookingWhereInput>({
    type: 'bookings',
    label: 'Bookings',
    needs: ['crm:view'],
    matching: (ctx, query) => [visibleBookings(ctx), ...recordsMatching(query)],
    named: byNumberOrClient,
    find: async (ctx, query) =>
      (await ctx.db.booking.findMany({ ...query, ...NEWEST_WITH_CLIENT })).map((row) =>
        numberedHit(linkTo.booking, row, row.total, row.destination ?? row.title),
      ),
  }),
  searchable<Prisma.InvoiceWhereInput>({
    type: 'invoices',
    label: 'Invoices',
    needs: ['finance:view', 'crm:view'],
    matching: (ctx, query) => [visibleInvoices(ctx), ...recordsMatching(query)],
    named: byNumberOrClient,
    find: async (ctx, query) =>
      (await ctx.db.invoice.findMany({ ...query, ...NEWEST_WITH_CLIENT })).map((row) =>
        numberedHit(
          linkTo.invoice,
          row,
          row.total,
          joined(row.status === 'void' ? 'Void' : null, row.orderReference, row.registeredNumber),
        ),
      ),
  }),
  searchable<Prisma.CreditNoteWhereInput>({
    type: 'creditNotes',
    label: 'Credit notes',
    needs: ['finance:view', 'crm:view'],
    matching: (ctx, query) => [{ invoice: visibleInvoices(ctx) }, ...byNumberAlone(query)],
    named: (name) => ({ number: { ...name, mode: 'insensitive' } }),
    find: async (ctx, query) =>
      (
        await ctx.db.creditNote.findMany({
          ...query,
          include: { invoice: WITH_CLIENT },
          orderBy: { id: 'desc' },
        })
      ).map(({ id, number, total, voidedAt, invoice }) =>
        numberedHit(
          () => linkTo.invoice(invoice.id),
          { ...invoice, id, number },
          total,
          voidedAt ? 'Void' : invoice.number,
        ),
      ),
  }),
  searchable<Prisma.PaymentWhereInput>({
    type: 'payments',
    label: 'Payments',
    needs: ['finance:view', 'crm:view'],
    matching: (ctx, query) => [visiblePayments(ctx), ...recordsMatching(query)],
    named: byNumberOrClient,
    find: async (ctx, query) =>
      (await ctx.db.payment.findMany({ ...query, ...NEWEST_WITH_CLIENT })).map((row) =>
        numberedHit(linkTo.payment, row, row.amount, joined(row.reference, row.description)),
      ),
  }),
  searchable<Prisma.RefundWhereInput>({
    type: 'refunds',
    label: 'Refunds',
    needs: ['finance:view', 'crm:view'],
    matching: (ctx, query) => [{ payment: visiblePayments(ctx) }, ...byNumberAlone(query)],
    named: (name) => ({ number: { ...name, mode: 'insensitive' } }),
    find: async (ctx, query) =>
      (
        await ctx.db.refund.findMany({ ...query, include: { payment: WITH_CLIENT }, orderBy: { id: 'desc' } })
      ).map(({ id, number, amount, voidReason, payment }) =>
        numberedHit(
          () => linkTo.payment(payment.id),
          { ...payment, id, number },
          amount,
          voidReason ? 'Void' : payment.number,
        ),
      ),
  }),
  ...OPERATIONS_SEARCHABLES,
  searchableEmails,
  searchableMembers,
  searchableDocuments,
  ...CATALOGUE_SEARCHABLES,
];
