import { type Db, Prisma } from '#server/platform/db/client.ts';
import { redactor, type Trace } from './traces.ts';

interface FreeText {
  table: Prisma.ModelName;
  columns: string[];
  /** SQL for the client whose row `t` is. */
  client?: string;
  /** SQL that limits the rows. */
  only?: string;
  /** Issued, so it keeps names as they were billed. */
  keepsNames?: true;
  /** What else a row loses once it is found to name them. */
  emptied?: Record<string, null>;
}

const OWN = 't."clientId"';
const OF_QUOTE = '(SELECT "clientId" FROM "Quote" WHERE id = t."quoteId")';
const OF_BOOKING = '(SELECT "clientId" FROM "Booking" WHERE id = t."bookingId")';
const QUOTE_TEXT = ['title', 'destination', 'inclusions', 'exclusions', 'terms'];
const OF_MEMBER = '(SELECT "clientId" FROM "Member" WHERE id = t."memberId")';
const EMAIL_PEOPLE = ['to', 'cc', 'bcc', 'from', 'fromName', 'replyTo', 'rejected'];
const ofInvoice = (column: string): string => `(SELECT "${column}" FROM "Invoice" WHERE id = t."invoiceId")`;
const INVOICE_LINES = {
  table: 'InvoiceLine',
  columns: ['description'],
  client: ofInvoice('clientId'),
} satisfies FreeText;

/** Wherever staff type freely, and so may have named someone on any record at all. */
const FREE_TEXT: FreeText[] = [
  {
    table: 'Client',
    columns: ['address', 'billingAddress', 'source', 'preferences', 'followUpNote', 'tags'],
    client: 't.id',
  },
  { table: 'Note', columns: ['body'], client: OWN },
  { table: 'Enquiry', columns: ['destination', 'notes', 'lostReason', 'searchText'], client: OWN },
  { table: 'Quote', columns: [...QUOTE_TEXT, 'searchText'], client: OWN },
  { table: 'QuoteRevision', columns: QUOTE_TEXT, client: OF_QUOTE },
  { table: 'QuoteOption', columns: ['name'], client: OF_QUOTE },
  {
    table: 'QuoteLine',
    columns: ['description'],
    client: `(SELECT "clientId" FROM "Quote" JOIN "QuoteOption" o ON o."quoteId" = "Quote".id WHERE o.id = t."optionId")`,
  },
  {
    table: 'Contract',
    columns: ['title', 'body', 'wording', 'declineReason', 'searchText'],
    client: OWN,
    only: `status NOT IN ('sent', 'viewed', 'signed')`,
  },
  { table: 'Document', columns: ['title', 'fileName', 'sortName', 'searchText', 'content'], client: OWN },
  { table: 'Booking', columns: ['title', 'destination', 'cancelReason', 'searchText'], client: OWN },
  // After the booking, since changing that copies its old destination here.
  {
    table: 'ClosedValue',
    columns: ['value'],
    client: '(SELECT "clientId" FROM "Booking" WHERE id = t."recordId")',
    only: 't."recordId" IN (SELECT id FROM "Booking")',
  },
  { table: 'SaleLine', columns: ['description', 'confirmationNumber', 'cancelReason'], client: OF_BOOKING },
  { table: 'BookingTraveller', columns: ['cancelReason'], client: OF_BOOKING },
  { table: 'ChangeRequest', columns: ['change'], client: OF_BOOKING },
  {
    table: 'Trip',
    columns: ['name', 'destination', 'description', 'internalNote', 'sortName', 'searchText'],
    client: OWN,
  },
  {
    table: 'TripItem',
    columns: ['title', 'place', 'endPlace', 'reference', 'details', 'internalNote'],
    client: '(SELECT "clientId" FROM "Trip" WHERE id = t."tripId")',
  },
  { table: 'Task', columns: ['title', 'description', 'searchText'], client: OWN },
  { table: 'TaskNote', columns: ['body'], client: '(SELECT "clientId" FROM "Task" WHERE id = t."taskId")' },
  { table: 'ChecklistItem', columns: ['title', 'description'] },
  { table: 'CalendarEvent', columns: ['title', 'description', 'location', 'searchText'], client: OWN },
  {
    table: 'CalendarOverride',
    columns: ['title', 'description', 'location'],
    client: '(SELECT "clientId" FROM "CalendarEvent" WHERE id = t."eventId")',
  },
  { table: 'Invoice', columns: ['voidReason', 'orderReference', 'searchText'], client: OWN },
  { table: 'CreditNote', columns: ['reason', 'voidReason'], client: ofInvoice('clientId') },
  { ...INVOICE_LINES, only: `${ofInvoice('issueDate')} IS NULL` },
  { ...INVOICE_LINES, keepsNames: true },
  { table: 'Payment', columns: ['reference', 'description', 'reason', 'searchText'], client: OWN },
  {
    table: 'Refund',
    columns: ['reason', 'voidReason'],
    client: '(SELECT "clientId" FROM "Payment" WHERE id = t."paymentId")',
  },
  { table: 'SupplierPayment', columns: ['reference', 'voidReason', 'searchText'] },
  { table: 'Voucher', columns: ['payee', 'description', 'voidReason', 'searchText'] },
  { table: 'TaxPayment', columns: ['voidReason'] },
  { table: 'ClosedMonth', columns: ['note'] },
  {
    table: 'Email',
    columns: [...EMAIL_PEOPLE, 'subject', 'body', 'html', 'problem', 'searchText'],
    // Tags and entities can split a name, so the formatting goes and the plain text stays.
    emptied: { html: null },
    client: OWN,
    only: `(audience = 'staff' OR "linkKind" = 'notice')`,
  },
  {
    table: 'EmailAttachment',
    columns: ['name'],
    client: '(SELECT "clientId" FROM "Email" WHERE id = t."emailId")',
  },
  { table: 'EmailTemplate', columns: ['name', 'subject', 'body'] },
  { table: 'Campaign', columns: ['name', 'subject', 'body', 'filter', 'problem', 'searchText'] },
  { table: 'MileEntry', columns: ['reason'], client: OF_MEMBER },
  { table: 'Redemption', columns: ['reason'], client: OF_MEMBER },
  { table: 'NoticeDelivery', columns: ['problem'] },
  { table: 'Notification', columns: ['title', 'message', 'sharedMessage', 'metadata'], client: OWN },
  {
    table: 'Event',
    columns: ['data'],
    client: OWN,
    only: `"recordType" NOT IN ('user', 'invitation', 'settings')`,
  },
  { table: 'AssistantTurn', columns: ['prompt', 'response', 'problem', 'links'] },
  { table: 'AssistantCard', columns: ['input', 'preview'] },
  { table: 'Import', columns: ['fileName', 'notices'] },
  { table: 'ImportRow', columns: ['problem'] },
];

// PostgreSQL keeps only 32 patterns compiled, and past that compiles them again for every row.
const MAX_PATTERNS = 16;

/** A first sieve, in SQL. What it lets through is judged by `redactor`. */
export function mayHold(columns: string[], traces: Trace[]): Prisma.Sql {
  const text = Prisma.raw(`concat_ws(' ', ${columns.map((column) => `t."${column}"::text`).join(', ')})`);
  const sieves = traces.map(({ sieve, pattern }) => sieve ?? pattern);
  const size = Math.max(MAX_PATTERNS, Math.ceil(sieves.length / MAX_PATTERNS));
  const tests = [Prisma.sql`false`];
  for (let start = 0; start < sieves.length; start += size)
    tests.push(Prisma.sql`${text} ~* ${sieves.slice(start, start + size).join('|')}`);
  return Prisma.sql`(${Prisma.join(tests, ' OR ')})`;
}

async function redactRows(db: Db, place: FreeText, traces: Trace[], scope: Prisma.Sql): Promise<void> {
  const table = Prisma.raw(`"${place.table}"`);
  const columns = Prisma.raw(place.columns.map((column) => `"${column}"`).join(', '));
  const redact = redactor(traces);
  const rows = await db.$queryRaw<{ at: string; texts: object }[]>`
    SELECT ctid::text AS at, (SELECT to_jsonb(texts) FROM (SELECT ${columns}) texts) AS texts FROM ${table} t
    WHERE ${scope} AND ${mayHold(place.columns, traces)} AND ${Prisma.raw(place.only ?? 'true')}
    FOR NO KEY UPDATE`;
  for (const { at, texts } of rows) {
    const blotted = redact(texts);
    if (JSON.stringify(blotted) === JSON.stringify(texts)) continue;
    const redacted = JSON.stringify({ ...blotted, ...place.emptied });
    await db.$executeRaw`
      UPDATE ${table} SET (${columns}) = (
        SELECT ${columns} FROM jsonb_populate_record(NULL::${table}, ${redacted}::jsonb)
      ) WHERE ctid = ${at}::tid`;
  }
}

/** Blots the traces out of all free text, or only out of one client's. */
export async function redactMentions(db: Db, traces: Trace[], clientId?: string): Promise<void> {
  for (const place of FREE_TEXT) {
    const sought = traces.filter(({ kind }) => !place.keepsNames || kind !== 'name');
    if (sought.length === 0 || (clientId && !place.client)) continue;
    const scope = clientId
      ? Prisma.sql`${Prisma.raw(place.client ?? '')} = ${clientId}::uuid`
      : Prisma.sql`true`;
    await redactRows(db, place, sought, scope);
  }
}
