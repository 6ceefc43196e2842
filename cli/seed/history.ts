import { ACCOUNTANT } from './books.ts';
import { DAYS_TO_ANSWER } from './plan-sales.ts';

interface Happening {
  type: string;
  from: string;
  /** The fields of its data, as names and values. */
  data?: string;
  id?: string;
  at?: string;
  actor?: string;
  client?: string;
  booking?: string;
}

const NUMBER = `'number', number`;
const BY_THE_SYSTEM = { actor: 'NULL' };
const priced = (amount: string, number = 'number'): string =>
  `'number', ${number}, 'amount', ${amount}, 'currency', 'PHP'`;
const INVOICED = { from: 'sales', id: 'invoice', booking: 'id', data: priced('total', '"invoiceNumber"') };

/** Those of one moment are recorded in this order. */
const HAPPENINGS: Happening[] = [
  { type: 'client.created', from: 'clients', client: 'id' },
  { type: 'enquiry.created', from: 'enquiries', data: `'stage', 'new_lead', 'destination', place` },
  { type: 'quote.created', from: 'quotes', data: priced('adults::bigint * (fare + room)') },
  { type: 'quote.accepted', from: `quotes WHERE status = 'accepted'`, at: 'answered', data: NUMBER },
  { type: 'quote.declined', from: `quotes WHERE status = 'declined'`, at: 'answered', data: NUMBER },
  {
    ...BY_THE_SYSTEM,
    type: 'quote.expired',
    from: `quotes WHERE status = 'expired'`,
    at: `at::date + ${DAYS_TO_ANSWER} + time '16:05'`,
    data: NUMBER,
  },
  { type: 'booking.created', from: 'sales', booking: 'id', data: priced('total') },
  {
    type: 'enquiry.moved',
    from: `enquiries WHERE stage <> 'new_lead'`,
    at: 'moved',
    data: `'from', 'new_lead', 'stage', stage, 'destination', place`,
  },
  { type: 'booking.confirmed', from: 'sales', booking: 'id', data: NUMBER },
  { type: 'invoice.issued', ...INVOICED },
  { type: 'member.enrolled', from: 'members', data: NUMBER },
  { type: 'payment.verified', from: 'payments', actor: ACCOUNTANT, booking: 'sale', data: priced('amount') },
  {
    type: 'invoice.paid',
    from: 'payments WHERE settles',
    id: 'invoice',
    actor: ACCOUNTANT,
    booking: 'sale',
    data: `'number', "invoiceNumber"`,
  },
  {
    type: 'supplier_payment.recorded',
    from: 'payouts',
    actor: ACCOUNTANT,
    client: 'NULL',
    data: `'kind', 'payment', ${priced('cost')}`,
  },
  {
    type: 'voucher.posted',
    from: 'expenses',
    actor: ACCOUNTANT,
    client: 'NULL',
    data: `'kind', 'expense', 'amount', amount, ${NUMBER}`,
  },
  { type: 'trip.created', from: 'trips', booking: 'sale', data: NUMBER },
  { type: 'contract.created', from: 'contracts', booking: 'sale', data: NUMBER },
  { type: 'traveller.added', from: 'travellers' },
  { type: 'document.uploaded', from: 'documents', booking: 'sale' },
  { type: 'task.created', from: 'tasks', data: `'title', title` },
  { type: 'task.completed', from: 'tasks WHERE done IS NOT NULL', at: 'done', data: `'title', title` },
  { type: 'email.sent', from: 'emails WHERE NOT reply' },
  { ...BY_THE_SYSTEM, type: 'email.replied', from: 'emails WHERE reply' },
];

function rowsOf(happening: Happening, step: number): string {
  const {
    type,
    from,
    data = '',
    id = 'id',
    at = 'at',
    actor = 'owner',
    client = 'client',
    booking = 'NULL',
  } = happening;
  return `SELECT '${type}', '${type.split('.')[0]}', ${id}, jsonb_build_object(${data}), ${at},
    ${actor}::uuid, ${client}::uuid, ${booking}::uuid, ${step} FROM ${from}`;
}

/** The main events of each record, in the order of time. None is pending, since what follows from them is seeded too. */
export function history(): string[] {
  const columns = 'type, "recordType", "recordId", data, "occurredAt", "actorId", "clientId", "bookingId"';
  return [
    `INSERT INTO "Event" (${columns}) SELECT ${columns}
    FROM (${HAPPENINGS.map(rowsOf).join(' UNION ALL ')}) happened (${columns}, step)
    ORDER BY "occurredAt", step, "recordId"`,
  ];
}

/** Each series goes on from its last number. */
export function counters(): string[] {
  const series = {
    QT: 'quotes',
    BK: 'sales',
    INV: 'sales',
    PAY: 'payments',
    SP: 'payouts',
    EXP: 'expenses',
    TRIP: 'trips',
    CON: 'contracts',
  };
  const counts = Object.entries(series).map(
    ([name, table]) => `SELECT '${name}', date_part('year', at), count(*) FROM ${table} GROUP BY 2`,
  );
  return [
    `INSERT INTO "Counter" (series, year, value) ${counts.join(' UNION ALL ')}
    UNION ALL SELECT 'LOY', 0, count(*) FROM members`,
  ];
}
