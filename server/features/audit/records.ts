import type { Context } from '#server/platform/context.ts';
import { PREPARED, Prisma } from '#server/platform/db/client.ts';
import { literally } from '#server/platform/search-text.ts';
import { formatDay, formatInstant, isDay } from '#shared/days.ts';
import { type RuleKey, ruleLink } from '#shared/features/automation.ts';
import { linkTo } from '#shared/links.ts';
import { fold } from '#shared/text.ts';
import { visibleEmails } from '../mail/read-emails.ts';
import { inWords } from './sentences.ts';

export interface Named {
  name: string;
  url: string | null;
}

/** Every text here is SQL, over the table as `t`. */
interface Table {
  name: string;
  link: (id: string) => string;
  /** The id that `link` takes, if not the row's own. Null for no link. */
  via?: string;
  trashed?: string;
  only?: string;
}

const TRASH = '/tools-settings?tab=tools&subtab=trash';
const trashed = '"trashedAt" IS NOT NULL';
const books = (subtab: string): string => `/finance?tab=books&subtab=${subtab}`;
const loyalty = (subtab: string): string => `/marketing?tab=loyalty&subtab=${subtab}`;
const settings = (subtab: string): string => `/tools-settings?tab=settings&subtab=${subtab}`;

const TABLES: Partial<Record<Prisma.ModelName, Table>> = {
  Booking: { name: 'number', link: linkTo.booking },
  CalendarEvent: { name: 'title', link: linkTo.event, trashed, only: 'NOT "isPrivate"' },
  Campaign: { name: 'name', link: linkTo.campaign },
  CashAccount: { name: 'name', link: linkTo.cashAccount },
  Checklist: { name: 'name', link: () => '/operations?tab=checklists' },
  Client: {
    name: 'name',
    link: linkTo.client,
    via: 'CASE WHEN "erasedAt" IS NULL THEN coalesce("mergedIntoId", id) END',
    trashed: `${trashed} AND "mergedIntoId" IS NULL`,
  },
  Contract: { name: 'number', link: linkTo.contract, trashed },
  ContractTemplate: { name: 'name', link: () => settings('templates') },
  Document: { name: 'title', link: linkTo.document, trashed },
  EmailTemplate: { name: 'name', link: () => settings('templates') },
  Enquiry: { name: 'destination', link: linkTo.enquiry, trashed },
  Import: { name: '"fileName"', link: (path) => path, via: `'/' || kind || '/import/' || id` },
  Invoice: { name: 'number', link: linkTo.invoice },
  Member: { name: 'number', link: linkTo.member, via: 'coalesce("mergedIntoId", id)' },
  Package: { name: 'name', link: linkTo.package, trashed },
  Payment: { name: 'number', link: linkTo.payment },
  Quote: { name: 'number', link: linkTo.quote, trashed },
  Redemption: { name: '"rewardName"', link: () => loyalty('redemptions') },
  Refund: { name: 'number', link: linkTo.payment, via: '"paymentId"' },
  Reward: { name: 'name', link: () => loyalty('rewards') },
  SaleLine: { name: 'description', link: (id) => `/payables/${id}` },
  Service: { name: 'name', link: linkTo.service, trashed },
  Supplier: { name: 'name', link: linkTo.supplier, trashed },
  SupplierPayment: { name: 'number', link: linkTo.supplierPayment },
  Task: { name: 'title', link: linkTo.task, trashed },
  Traveller: { name: 'name', link: linkTo.travellers, via: '"clientId"', trashed },
  Trip: { name: 'number', link: linkTo.trip, trashed },
  User: { name: `coalesce(nullif(trim("firstName" || ' ' || "lastName"), ''), email)`, link: linkTo.user },
  Voucher: { name: 'number', link: linkTo.voucher },
};

/** Large tables whose name is part of their `searchText`, which has an index. */
const INDEXED = new Set([
  'Booking',
  'CalendarEvent',
  'Client',
  'Enquiry',
  'Invoice',
  'Member',
  'Payment',
  'Quote',
  'SupplierPayment',
  'Task',
  'Traveller',
  'Trip',
]);

const SETTINGS_PAGES: Partial<Record<string, string>> = {
  birthdays: '/marketing?tab=emails&subtab=automations',
  health: settings('clients'),
  loyalty: loyalty('programme'),
  opening: books('opening'),
  push: settings('notifications'),
  'sending-limits': '/marketing?tab=emails&subtab=campaigns',
  sms: settings('notifications'),
  telegram: settings('notifications'),
};

/** Where the records that have no page of their own are shown. */
const PLACES: Partial<Record<string, (key: string) => string | null>> = {
  backup: () => '/admin?tab=backups',
  counter: () => '/admin?tab=backups',
  delivery: () => settings('notifications'),
  holidays: () => '/operations?tab=calendar',
  invitation: () => '/admin?tab=users',
  month: () => books('closing'),
  opening: () => books('opening'),
  rate: () => books('rates'),
  role: () => '/admin?tab=roles',
  rule: (key) => ruleLink(key as RuleKey),
  settings: (key) => SETTINGS_PAGES[key] ?? settings(key),
  tax_payment: () => '/finance?tab=tax',
  tax_year: () => '/finance?tab=tax',
};

export const isUuid = (text: string): boolean => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(text);

export const isInstant = (text: string): boolean =>
  /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text) && !Number.isNaN(Date.parse(text));

function overTables(select: (model: string, table: Table) => Prisma.Sql): Prisma.Sql {
  return Prisma.join(
    Object.entries(TABLES).map(([model, table]) => select(model, table)),
    ' UNION ALL ',
  );
}

const rowsOf = (model: string, { only = 'true' }: Table): Prisma.Sql =>
  Prisma.raw(`"${model}" t WHERE ${only}`);

interface Row {
  model: Prisma.ModelName;
  id: string;
  name: string;
  via: string | null;
  isTrashed: boolean;
}

/** What these ids are called today, in two queries. Names are never copied into the log, so an erasure holds. */
export async function nameRecords(ctx: Context, ids: string[]): Promise<Map<string, Named>> {
  const lookUps = overTables((model, table) => {
    const { name, via = 'id', trashed = 'false' } = table;
    const columns = `'${model}' AS model, id::text, ${name} AS name, (${via})::text AS via, ${trashed} AS "isTrashed"`;
    return Prisma.sql`SELECT ${Prisma.raw(columns)} FROM ${rowsOf(model, table)} AND id = ANY((TABLE wanted)::uuid[])`;
  });
  // Shown the ids themselves, the planner would start parallel workers, which takes longer than the look-ups.
  const rows = await ctx.db.$queryRaw<Row[]>`${PREPARED} WITH wanted AS (SELECT ${ids}::uuid[]) ${lookUps}`;
  const emails = await ctx.db.email.findMany({
    where: { AND: [{ id: { in: ids } }, visibleEmails(ctx)] },
    select: { id: true, subject: true },
  });
  const named = new Map<string, Named>();
  for (const { id, subject } of emails) named.set(id, { name: subject, url: linkTo.email(id) });
  for (const { model, id, name, via, isTrashed } of rows)
    named.set(id, { name, url: via && (isTrashed ? TRASH : (TABLES[model]?.link(via) ?? null)) });
  return named;
}

/** A query for the ids, as text, of the records whose name or number holds this text. */
export function recordsCalled(text: string): Prisma.Sql {
  const pattern = `%${literally(text)}%`;
  const indexed = Prisma.sql`AND "searchText" LIKE ${`%${literally(fold(text))}%`}`;
  return overTables(
    (model, table) => Prisma.sql`
      SELECT id::text FROM ${rowsOf(model, table)} AND ${Prisma.raw(table.name)} ILIKE ${pattern}
        ${INDEXED.has(model) ? indexed : Prisma.empty}`,
  );
}

function keyInWords(key: string): string {
  // A month is known by its first day.
  if (isDay(key)) return formatDay(key).replace(/ \d\d,/, '');
  if (isInstant(key)) return formatInstant(key);
  if (key === 'sms') return 'SMS';
  return /^[a-z][a-zA-Z _-]*$/.test(key) ? inWords(key) : key;
}

/** For a record that is in no table above: one known by a key, such as a role or a month, or one that is gone. */
export function nameByKey(recordType: string, key: string, storedName: string | undefined): Named {
  const url = PLACES[recordType]?.(key) ?? null;
  if (storedName !== undefined || isUuid(key)) return { name: storedName ?? '', url };
  return { name: keyInWords(key), url };
}
