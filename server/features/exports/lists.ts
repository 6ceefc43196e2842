import type { Cell } from '#server/platform/tables/cell.ts';
import { formatDay, manilaDay } from '#shared/days.ts';
import { listBookingsInput } from '#shared/features/bookings.ts';
import { listClientsInput } from '#shared/features/client-lists.ts';
import { listContractsInput } from '#shared/features/contracts.ts';
import { listEnquiriesInput, STAGE_LABELS } from '#shared/features/enquiries.ts';
import { listInvoicesInput } from '#shared/features/invoices.ts';
import { listPaymentsInput } from '#shared/features/payments.ts';
import { listQuotesInput } from '#shared/features/quotes.ts';
import { listBookings } from '../bookings/read-bookings.ts';
import { listClients } from '../client-lists/list-clients.ts';
import { listContracts } from '../contracts/read-contracts.ts';
import { listEnquiries } from '../enquiries/read-enquiries.ts';
import { listInvoices } from '../invoices/read-invoices.ts';
import { listPayments } from '../payments/read-payments.ts';
import type { TotalView } from '../quotes/line-view.ts';
import type { SaleView } from '../quotes/quote-view.ts';
import { listQuotes } from '../quotes/read-quotes.ts';
import { CATALOGUE_EXPORTABLES } from './catalogue-lists.ts';
import { amountCell, createdCell, dayCell, numberCell, wordCell } from './cells.ts';
import { exportableDocuments } from './documents.ts';
import { exportable, type Exportable } from './exportable.ts';
import { exportableMembers } from './members.ts';
import { MONEY_EXPORTABLES } from './money-lists.ts';
import { OPERATIONS_EXPORTABLES } from './operations-lists.ts';
import { TAX_EXPORTABLES } from './tax-lists.ts';
import { clientVcard } from './vcard.ts';

const SALE: Record<string, (sale: SaleView) => Cell> = {
  Number: (sale) => sale.number,
  Client: (sale) => sale.client.name,
  Title: (sale) => sale.title,
  Destination: (sale) => sale.destination,
  Departs: (sale) => dayCell(sale.startDate),
  Returns: (sale) => dayCell(sale.endDate),
  Owner: (sale) => sale.owner.name,
};

const TOTAL: Record<string, (document: TotalView) => Cell> = {
  Currency: ({ currency }) => currency,
  Total: ({ total, currency }) => amountCell(total, currency),
  Rate: ({ exchangeRate }) => numberCell(exchangeRate),
  'Total in PHP': ({ baseTotal }) => amountCell(baseTotal),
};

/** A list joins by one entry. Its columns can hold only what the list itself shows that user. */
export const EXPORTABLES: Exportable[] = [
  exportable({
    name: 'clients',
    needs: 'crm:view',
    input: listClientsInput,
    list: listClients,
    vcard: clientVcard,
    columns: {
      Name: (client) => client.name,
      Company: (client) => client.company,
      Email: (client) => client.email,
      Phone: (client) => client.phone,
      // Text, because it may have no year.
      Birthday: ({ birthday }) => birthday && formatDay(birthday),
      Address: (client) => client.address,
      Tags: (client) => client.tags.join('; '),
      Type: (client) => wordCell(client.kind),
      Status: (client) => wordCell(client.status),
      Hotness: (client) => wordCell(client.hotness),
      Health: (client) => numberCell(client.health),
      Owner: (client) => client.owner?.name ?? null,
      Source: (client) => client.source,
      'Marketing consent': (client) => wordCell(client.marketingConsent),
      'Next follow-up': (client) => dayCell(client.followUp?.date ?? null),
      Preferences: (client) => client.preferences,
      Created: createdCell,
    },
  }),
  exportable({
    name: 'enquiries',
    needs: 'crm:view',
    input: listEnquiriesInput,
    list: listEnquiries,
    columns: {
      Client: (enquiry) => enquiry.client.name,
      Destination: (enquiry) => enquiry.destination,
      Stage: (enquiry) => STAGE_LABELS[enquiry.stage],
      'Lost because': (enquiry) => enquiry.lostReason,
      Departs: (enquiry) => dayCell(enquiry.startDate),
      Returns: (enquiry) => dayCell(enquiry.endDate),
      Adults: (enquiry) => numberCell(enquiry.adults),
      Children: (enquiry) => numberCell(enquiry.children),
      'Budget in PHP': (enquiry) => amountCell(enquiry.budget),
      'Quoted in PHP': (enquiry) => amountCell(enquiry.quotedTotal),
      'Value in PHP': (enquiry) => amountCell(enquiry.value),
      Owner: (enquiry) => enquiry.owner.name,
      Notes: (enquiry) => enquiry.notes,
      Created: createdCell,
    },
  }),
  exportable({
    name: 'quotes',
    needs: 'crm:view',
    input: listQuotesInput,
    list: listQuotes,
    columns: {
      ...SALE,
      Status: (quote) => wordCell(quote.status, { pending: 'Sent' }),
      'Valid until': (quote) => dayCell(quote.validUntil),
      ...TOTAL,
      Created: createdCell,
    },
  }),
  exportable({
    name: 'contracts',
    needs: 'crm:view',
    input: listContractsInput,
    list: listContracts,
    columns: {
      Number: (contract) => contract.number,
      Client: (contract) => contract.client.name,
      Title: (contract) => contract.title,
      Status: (contract) => wordCell(contract.status),
      Sent: ({ sentAt }) => dayCell(sentAt ? manilaDay(sentAt) : null),
      'Sign by': (contract) => dayCell(contract.signByDate),
      Signed: ({ signedAt }) => dayCell(signedAt ? manilaDay(signedAt) : null),
      Owner: (contract) => contract.owner.name,
      Created: createdCell,
    },
  }),
  exportable({
    name: 'bookings',
    needs: 'crm:view',
    input: listBookingsInput,
    list: listBookings,
    columns: {
      ...SALE,
      Status: (booking) => wordCell(booking.status),
      ...TOTAL,
      Balance: ({ balance, currency }) => amountCell(balance, currency),
      Created: createdCell,
    },
  }),
  exportable({
    name: 'invoices',
    needs: 'finance:view',
    input: listInvoicesInput,
    list: listInvoices,
    columns: {
      Number: (invoice) => invoice.number,
      Client: (invoice) => invoice.client.name,
      Booking: (invoice) => invoice.booking?.number ?? null,
      'Order reference': (invoice) => invoice.orderReference,
      Status: (invoice) => wordCell(invoice.status, { sent: 'Issued' }),
      Overdue: (invoice) => (invoice.overdue ? 'Yes' : 'No'),
      Issued: (invoice) => dayCell(invoice.issueDate),
      Due: (invoice) => dayCell(invoice.dueDate),
      ...TOTAL,
      Credited: ({ credited, currency }) => amountCell(credited, currency),
      Balance: ({ balance, currency }) => amountCell(balance, currency),
    },
  }),
  exportable({
    name: 'payments',
    needs: 'finance:view',
    input: listPaymentsInput,
    list: listPayments,
    columns: {
      Number: (payment) => payment.number,
      Client: (payment) => payment.client.name,
      Date: (payment) => dayCell(payment.date),
      Status: (payment) => wordCell(payment.status, { awaiting_verification: 'To verify' }),
      Method: (payment) => wordCell(payment.method, { gcash: 'GCash' }),
      Reference: (payment) => payment.reference,
      Description: (payment) => payment.description,
      Currency: (payment) => payment.currency,
      Amount: ({ amount, currency }) => amountCell(amount, currency),
      Rate: (payment) => numberCell(payment.exchangeRate),
      'Amount in PHP': (payment) => amountCell(payment.baseAmount),
      Fee: ({ fee, currency }) => amountCell(fee, currency),
      'Tax withheld': ({ taxWithheld, currency }) => amountCell(taxWithheld, currency),
      Refunded: ({ refunded, currency }) => amountCell(refunded, currency),
    },
  }),
  ...MONEY_EXPORTABLES,
  ...TAX_EXPORTABLES,
  ...OPERATIONS_EXPORTABLES,
  exportableDocuments,
  exportableMembers,
  ...CATALOGUE_EXPORTABLES,
];
