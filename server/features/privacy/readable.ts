import { Prisma } from '#server/platform/db/client.ts';
import { BASE_CURRENCY, type Currency, formatMoney } from '#shared/currency.ts';
import { dateToDay, formatInstant } from '#shared/days.ts';
import { fullName } from '#shared/text.ts';

/** Lakbay's own bookkeeping, and the agency's dealings with suppliers and banks, which are not the client's data. */
const DROPPED =
  /^(id|version|position|pending|searchText|sortName|birthdayKey|idempotencyKey|linkKind|attempts|opening|fee|paid|supplierDueDate|claimDueDate|penalty|isCharge|changeCount|reservationVersion)$|Ids?$|Hash$|^base[A-Z]|^cost|Cost$|^commission|^waived/;
const DAY_COLUMN = /^date$|Date$|Until$|Expiry$/;

export type Readable = string | number | boolean | Readable[] | { [name: string]: Readable };

function isUser(value: object): value is Parameters<typeof fullName>[0] {
  return 'firstName' in value && 'lastName' in value;
}

/** A row as plain JSON for a person: amounts with their currency, days as days, and nothing that is empty. */
export function readable(
  value: unknown,
  column = '',
  currency: Currency = BASE_CURRENCY,
): Readable | undefined {
  if (typeof value === 'bigint' || (typeof value === 'number' && column === 'amount'))
    return formatMoney(Number(value), currency);
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return value;
  if (typeof value !== 'object' || value === null) return undefined;
  if (value instanceof Date) return DAY_COLUMN.test(column) ? dateToDay(value) : value.toISOString();
  if (Prisma.Decimal.isDecimal(value)) return value.toFixed();
  if (isUser(value)) return fullName(value);
  if (Array.isArray(value)) {
    const items = value.flatMap((item) => readable(item, column, currency) ?? []);
    return items.length > 0 ? items : undefined;
  }
  const own =
    'currency' in value && typeof value.currency === 'string' ? (value.currency as Currency) : currency;
  const entries = Object.entries(value).flatMap(([name, each]): [string, Readable][] => {
    const shown = DROPPED.test(name) ? undefined : readable(each, name, own);
    return shown === undefined ? [] : [[name, shown]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]{12}Z$/;

function label(name: string): string {
  const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const indented = (lines: string[]): string[] => lines.map((line) => line && `    ${line}`);

/** The same, as an indented outline. */
export function outline(value: Readable): string[] {
  if (typeof value !== 'object') {
    const text = String(value);
    return INSTANT.test(text) && Date.parse(text) ? [formatInstant(text)] : text.split(/\r?\n/);
  }
  if (Array.isArray(value)) {
    if (value.every((item) => typeof item !== 'object')) return outline(value.join(', '));
    return value.flatMap((item, index) => [...(index > 0 ? [''] : []), ...outline(item)]);
  }
  return Object.entries(value).flatMap(([name, each]) => {
    const lines = outline(each);
    return lines.length === 1
      ? [`${label(name)}: ${lines.join('')}`]
      : [`${label(name)}:`, ...indented(lines)];
  });
}
