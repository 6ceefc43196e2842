import { DAYS_TO_ANSWER } from './plan-sales.ts';
import { folded, idAt, IN_PESOS, insert, moment, oneIn, pick, plan, type Size, text } from './sql.ts';
import { DESTINATIONS, DOMESTIC } from './words.ts';

const BILLED = {
  position: 'position',
  description: 'description',
  quantity: 'adults',
  unitPrice: 'price',
  discountPercent: 0,
  amount: 'amount',
  baseAmount: 'amount',
};
const COSTED = {
  ...BILLED,
  kind: `'standard'`,
  supplierId: 'supplier',
  unitCost: '"unitCost"',
  costCurrency: `'PHP'`,
  costRate: 1,
  baseCost: 'cost',
};
const JOURNEY = {
  ...IN_PESOS,
  id: 'id',
  number: 'number',
  clientId: 'client',
  ownerId: 'owner',
  title: 'title',
  destination: 'place',
  startDate: 'leaves',
  endDate: 'leaves + nights',
  searchText: folded('number', 'title', 'place'),
  createdAt: 'at',
};
const QUOTED = 'adults::bigint * (fare + room)';

/** Every other quote began as an enquiry, and one client in fifty asked and was never quoted. */
function enquiries(size: Size): string[] {
  const { today } = size;
  const asked = `${moment(size, 'n', size.clients)} + interval '1 minute'`;
  return [
    ...plan(
      'enquiries',
      `SELECT enquiry AS id, at, client, owner, place, CASE status WHEN 'pending' THEN at ELSE answered END AS moved,
        CASE WHEN status IN ('accepted', 'pending') THEN ${QUOTED} END AS quoted,
        CASE status WHEN 'pending' THEN 'quote_sent'
          WHEN 'accepted' THEN CASE WHEN leaves + nights < ${today} THEN 'travelled' ELSE 'booked' END ELSE 'lost' END AS stage
      FROM quotes WHERE enquiry IS NOT NULL
      UNION ALL SELECT ${idAt('lead', asked)}, ${asked}, id, owner, ${pick(60, DESTINATIONS)}, ${asked}, NULL,
        CASE WHEN at < ${today} - 60 THEN 'lost' ELSE ${pick(61, ['new_lead', 'contacted', 'qualified'])} END
      FROM clients WHERE (${size.clients} - n) % ${Math.floor(size.clients / oneIn(size, 50))} = 0`,
    ),
    insert(
      'Enquiry',
      {
        id: 'id',
        clientId: 'client',
        ownerId: 'owner',
        stage: 'stage::"EnquiryStage"',
        lostReason: `CASE stage WHEN 'lost' THEN 'No reply' END`,
        destination: 'place',
        quotedTotal: 'quoted',
        searchText: folded('place'),
        createdAt: 'at',
        movedAt: 'moved',
      },
      'enquiries ORDER BY at',
    ),
  ];
}

function quotes(): string[] {
  return [
    insert(
      'Quote',
      {
        ...JOURNEY,
        enquiryId: 'enquiry',
        status: 'status::"QuoteStatus"',
        validUntil: `at::date + ${DAYS_TO_ANSWER}`,
        adults: 'adults',
        sentAt: 'at',
        chosenOption: `CASE status WHEN 'accepted' THEN 0 END`,
        total: QUOTED,
        baseTotal: QUOTED,
      },
      'quotes ORDER BY n',
    ),
    insert(
      'QuoteOption',
      { id: idAt('option', 'at'), quoteId: 'id', revision: 1, position: 0 },
      'quotes ORDER BY n',
    ),
    insert(
      'QuoteLine',
      { ...COSTED, id: idAt('quote line', 'at'), optionId: idAt('option', 'at', 'quote') },
      'lines ORDER BY n',
    ),
  ];
}

function bookings({ today }: Size): string[] {
  const paidOut = `CASE WHEN due < ${today} THEN cost ELSE 0 END`;
  return [
    insert(
      'Booking',
      {
        ...JOURNEY,
        quoteId: 'quote',
        soldById: 'owner',
        status: `CASE WHEN "isOver" THEN 'completed' ELSE 'confirmed' END::"BookingStatus"`,
        domestic: `place IN (${DOMESTIC.map(text).join()})`,
        total: 'total',
        baseTotal: 'total',
      },
      'sales ORDER BY at',
    ),
    insert(
      'SaleLine',
      {
        ...COSTED,
        id: 'id',
        bookingId: 'sale',
        status: `CASE WHEN at > ${today} - 3 THEN 'requested' WHEN position = 0 THEN 'ticketed' ELSE 'confirmed' END::"SaleLineStatus"`,
        cost: 'cost',
        paid: paidOut,
        basePaid: paidOut,
        supplierDueDate: 'due',
        billing: `'issued'`,
      },
      'sold ORDER BY at',
    ),
  ];
}

function invoices(): string[] {
  return [
    insert(
      'Invoice',
      {
        ...IN_PESOS,
        id: 'invoice',
        number: '"invoiceNumber"',
        clientId: 'client',
        bookingId: 'id',
        status: `CASE paid WHEN total THEN 'paid' ELSE 'sent' END::"InvoiceStatus"`,
        dueDate: 'due',
        issueDate: 'at::date',
        billedName: 'name',
        billedAddress: 'address',
        total: 'total',
        baseTotal: 'total',
        balance: 'total - paid',
        baseBalance: 'total - paid',
        searchText: 'lower("invoiceNumber")',
        createdAt: 'at',
      },
      'sales ORDER BY at',
    ),
    insert(
      'InvoiceLine',
      { ...BILLED, id: idAt('invoice line', 'at'), invoiceId: 'invoice', saleLineId: 'id' },
      'sold ORDER BY at',
    ),
  ];
}

export function sales(size: Size): string[] {
  return [...enquiries(size), ...quotes(), ...bookings(size), ...invoices()];
}
