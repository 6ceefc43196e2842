import type { Context } from '#server/platform/context.ts';
import { type Day, manilaDay } from '#shared/days.ts';

const ROLES = ['admin', 'manager', 'accountant', 'bookkeeper', ...Array<string>(16).fill('staff')];
const GIVEN = [
  'María',
  'José',
  'Luz',
  'Ramon',
  'Corazon',
  'Andres',
  'Imelda',
  'Paolo',
  'Bea',
  'Nestor',
  'Ligaya',
];
const FAMILY = [
  'Santos',
  'Reyes',
  'Cruz',
  'Bautista',
  'Ocampo',
  'Muñoz',
  'Dela Peña',
  'Tan',
  'Abad',
  'Lim',
  'Go',
  'Uy',
  'Sy',
];
const CASH_ON_HAND = '00000000-0000-7000-8000-000000000001';

/** Row n of a kind always has the same id, so tables refer to each other without a join. */
const id = (kind: string, n = 'n') => `md5('${kind}' || (${n}))::uuid`;
const pick = (words: string[]) => `(ARRAY['${words.join("','")}'])[1 + n % ${words.length}]`;
const AGENT = id('user', '5 + n % 16');

function people(clients: number, today: string) {
  return [
    `INSERT INTO "User" (id, email, "firstName", "lastName", "passwordHash", roles, "createdAt")
     SELECT ${id('user')}, 'user' || n || '@example.com', ${pick(GIVEN)}, ${pick(FAMILY)}, '', ARRAY[role::"Role"], now()
     FROM unnest(ARRAY['${ROLES.join("','")}']) WITH ORDINALITY roles (role, n)`,
    `INSERT INTO "Client" (id, name, email, birthday, "ownerId", "marketingConsent", "lastContactAt", "sortName", "searchText", "createdAt")
     SELECT ${id('client')}, name, 'client' || n || '@example.com', (date '1960-01-01' + n * 37 % 15000)::text,
       CASE WHEN n % 7 > 0 THEN ${AGENT} END, ${pick(['opted_in', 'not_asked', 'not_asked'])}::"MarketingConsent",
       ${today} - n % 1000, lower(name), lower(name), ${today} - 1100
     FROM generate_series(1, ${clients}) n, LATERAL (SELECT ${pick(GIVEN)} || ' ' || ${pick(FAMILY)} AS name) named`,
  ];
}

function work(clients: number, today: string) {
  return [
    `INSERT INTO "Task" (id, title, status, priority, "dueDate", "assigneeId", "clientId", "searchText", "createdAt", "movedAt")
     SELECT ${id('task')}, 'Follow up ' || n, (CASE WHEN due >= ${today} OR n % 23 = 0 THEN 'pending' ELSE 'completed' END)::"TaskStatus",
       ${pick(['low', 'medium', 'medium', 'high', 'urgent', 'medium', 'low'])}::"Priority", due, ${AGENT}, ${id('client', 'n * 2')},
       'follow up ' || n, due - 30, due - 30
     FROM generate_series(1, ${clients / 2}) n, LATERAL (SELECT ${today} + 30 - n % 1095 AS due) dated`,
    `INSERT INTO "Quote" (id, number, "clientId", "ownerId", status, title, "validUntil", "sentAt", currency, "exchangeRate",
       total, "baseTotal", "searchText", "createdAt")
     SELECT ${id('quote')}, 'QT-00-' || n, ${id('client', 'n * 2')}, ${AGENT},
       (CASE WHEN n <= ${clients * 0.3} THEN 'accepted' WHEN made + 14 >= ${today} - 1 THEN 'pending' ELSE 'expired' END)::"QuoteStatus",
       'Tour ' || n, made + 14, made, 'PHP', 1, 10000000, 10000000, 'tour ' || n, made
     FROM generate_series(1, ${clients / 2}) n, LATERAL (SELECT ${today} - n % 1095 AS made) dated`,
  ];
}

function sales(clients: number, today: string) {
  const client = id('client', 'n * 2');
  const sold = `(SELECT n, made, made + 60 AS leaves, made + 30 < ${today} AND n % 31 > 0 AS paid
    FROM generate_series(1, ${clients * 0.3}) n, LATERAL (SELECT ${today} - n % 1095 AS made) dated) sold`;
  const balance = 'CASE WHEN paid THEN 0 ELSE 10000000 END';
  const paidOut = 'CASE WHEN leaves - 14 < ' + today + ' THEN 8800000 ELSE 0 END';
  return [
    `INSERT INTO "Booking" (id, number, "clientId", "quoteId", "ownerId", "soldById", status, title, "startDate", "endDate",
       currency, "exchangeRate", total, "baseTotal", "searchText", "createdAt")
     SELECT ${id('booking')}, 'BK-00-' || n, ${client}, ${id('quote')}, ${AGENT}, ${AGENT},
       (CASE WHEN leaves + 5 < ${today} - 1 THEN 'completed' ELSE 'confirmed' END)::"BookingStatus",
       'Tour ' || n, leaves, leaves + 5, 'PHP', 1, 10000000, 10000000, 'tour ' || n, made FROM ${sold}`,
    `INSERT INTO "SaleLine" (id, "bookingId", status, position, kind, description, quantity, "unitPrice", "discountPercent", amount,
       "baseAmount", "unitCost", "costCurrency", "costRate", "baseCost", cost, paid, "basePaid", "supplierDueDate", "ticketingLimit")
     SELECT ${id('line')}, ${id('booking')}, (CASE WHEN leaves - 40 < ${today} THEN 'ticketed' ELSE 'requested' END)::"SaleLineStatus",
       0, 'standard', 'Flights and hotel', 1, 10000000, 0, 10000000, 10000000, 8800000, 'PHP', 1, 8800000, 8800000,
       ${paidOut}, ${paidOut}, leaves - 14, leaves - 40 FROM ${sold}`,
    `INSERT INTO "Invoice" (id, number, "clientId", "bookingId", status, "dueDate", "issueDate", currency, "exchangeRate",
       total, balance, "baseTotal", "baseBalance", "searchText", "createdAt")
     SELECT ${id('invoice')}, 'INV-00-' || n, ${client}, ${id('booking')}, (CASE WHEN paid THEN 'paid' ELSE 'sent' END)::"InvoiceStatus",
       made + 30, made, 'PHP', 1, 10000000, ${balance}, 10000000, ${balance}, 'inv ' || n, made FROM ${sold}`,
    `INSERT INTO "Payment" (id, number, "clientId", "cashAccountId", "recordedById", status, method, date, amount, currency,
       "exchangeRate", "baseAmount", "idempotencyKey", "requestHash", "searchText", "createdAt")
     SELECT ${id('payment')}, 'PAY-00-' || n, ${client}, '${CASH_ON_HAND}', ${id('user', '3')}, 'verified', 'cash', made + 30,
       10000000, 'PHP', 1, 10000000, 'bulk ' || n, '', 'pay ' || n, made + 30 FROM ${sold} WHERE paid`,
    `INSERT INTO "Allocation" (id, "paymentId", "invoiceId", status, amount, "exchangeRate", "paymentAmount", "baseAmount")
     SELECT ${id('allocation')}, ${id('payment')}, ${id('invoice')}, 'applied', 10000000, 1, 10000000, 10000000 FROM ${sold} WHERE paid`,
    `INSERT INTO "JournalEntry" (id, kind, day, "invoiceId", "paymentId", "createdAt")
     SELECT ${id('invoice_issued')}, 'invoice_issued'::"EntryKind", made, ${id('invoice')}, NULL, made FROM ${sold}
     UNION ALL SELECT ${id('client_paid')}, 'client_paid', made + 30, NULL, ${id('payment')}, made + 30 FROM ${sold} WHERE paid`,
    `INSERT INTO "JournalLine" ("entryId", kind, day, account, amount, "clientId", "saleId", "invoiceId", "saleLineId", "cashAccountId")
     SELECT md5(kind || n)::uuid, kind::"EntryKind", made + delay, account::"Account", amount, ${client}, ${id('booking')},
       CASE account WHEN 'receivable' THEN ${id('invoice')} END, CASE account WHEN 'supplier_payable' THEN ${id('line')} END,
       CASE account WHEN 'cash' THEN '${CASH_ON_HAND}'::uuid END
     FROM ${sold} JOIN (VALUES ('invoice_issued', 0, 'receivable', 10000000), ('invoice_issued', 0, 'supplier_payable', -8800000),
       ('invoice_issued', 0, 'commission', -1200000), ('client_paid', 30, 'cash', 10000000), ('client_paid', 30, 'receivable', -10000000)
     ) postings (kind, delay, account, amount) ON paid OR kind = 'invoice_issued'`,
  ];
}

function history(clients: number, today: string) {
  return [
    `INSERT INTO "Event" (type, "recordType", "recordId", "clientId", data, "occurredAt")
     SELECT ${pick(['client.called', 'email.sent', 'link.opened'])}, 'client', ${id('client')}, ${id('client')}, '{}', ${today} - n % 1000
     FROM generate_series(1, ${clients}) n`,
    `INSERT INTO "Enquiry" (id, "clientId", "ownerId", stage, destination, "searchText", "createdAt", "movedAt")
     SELECT ${id('enquiry')}, ${id('client', 'n * 2')}, ${AGENT},
       (CASE WHEN made + 65 < ${today} THEN 'travelled' ELSE 'booked' END)::"EnquiryStage", 'Japan', 'japan', made, made
     FROM generate_series(1, ${clients * 0.3}) n, LATERAL (SELECT ${today} - n % 1095 AS made) dated`,
  ];
}

function programmes(clients: number, today: string) {
  const earned = `(SELECT n, p.id AS payment, p.date AS day, (p.date + interval '24 months')::date AS ends,
      CASE WHEN p.date + interval '24 months' < ${today} THEN 0 ELSE 1000 END AS remaining
    FROM generate_series(1, ${clients * 0.1}) n JOIN "Payment" p ON p.id = ${id('payment')}) earned`;
  return [
    `INSERT INTO "Member" (id, number, "clientId", balance, tier, "afterEventId", "searchText", "createdAt")
     SELECT ${id('member')}, 'M-' || n, ${id('client', 'n * 2')}, remaining,
       (CASE WHEN day + interval '12 months' < ${today} THEN 'explorer' ELSE 'silver' END)::"Tier", 0, 'm ' || n, day FROM ${earned}`,
    `INSERT INTO "Earning" ("paymentId", "memberId", day, miles, "lastEventId")
     SELECT payment, ${id('member')}, day, 1000, 0 FROM ${earned}`,
    `INSERT INTO "MileLot" (id, "memberId", "paymentId", day, "expiresOn", remaining, expired, noticed)
     SELECT ${id('lot')}, ${id('member')}, payment, day, ends, remaining, 1000 - remaining, ends < ${today} + 30 FROM ${earned}`,
    `INSERT INTO "MileEntry" (id, "memberId", "paymentId", kind, miles, day)
     SELECT ${id('earned')}, ${id('member')}, payment, 'earned'::"MileKind", 1000, day FROM ${earned}
     UNION ALL SELECT ${id('expired')}, ${id('member')}, NULL, 'expired', -1000, ends FROM ${earned} WHERE remaining = 0`,
    `INSERT INTO "Setting" VALUES ('loyalty-birthdays', jsonb_build_object('lastDay', ${today} - 1))`,
    `UPDATE "AutomationRule" SET enabled = true, since = ${today}`,
  ];
}

/**
 * Fills an empty database with three years of work by 20 staff. For each ten clients there are ten events, five quotes, five
 * tasks, three enquiries, three invoiced bookings and about one member. About one old task in 23 is still open, and one old
 * invoice in 31 unpaid. Yesterday's daily run is taken to have happened, and every rule was switched on today. Quotes and
 * invoices have no lines, and what suppliers were paid is not in the journal.
 */
export async function fillAgency({ db, clock }: Context, clients: number) {
  const day: Day = manilaDay(clock.now());
  const today = `date '${day}'`;
  for (const part of [people, work, sales, history, programmes]) {
    for (const statement of part(clients, today)) {
      await db.$executeRawUnsafe(statement);
      // Without statistics, the next table's foreign keys and triggers are checked by scanning this one.
      await db.$executeRawUnsafe(`ANALYZE ${/"\w+"/.exec(statement)?.[0]}`);
    }
  }
}
