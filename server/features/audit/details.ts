import { BASE_CURRENCY, CURRENCIES, type Currency, formatMoney } from '#shared/currency.ts';
import { formatDay, formatInstant, isBirthday } from '#shared/days.ts';
import type { AuditDetail } from '#shared/features/audit.ts';
import { CODED, FIELD_LABELS, MONEY, SECRET, UNSHOWN, VALUE_LABELS } from './fields.ts';
import { isInstant, isUuid, type Named } from './records.ts';
import { inWords } from './sentences.ts';

type Fields = Record<string, unknown>;

interface Scope {
  names: Map<string, Named>;
  currency: Currency;
  costCurrency: Currency;
}

const NONE = 'none';
const CHANGED = 'changed';
const MAX_LENGTH = 2000;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isChange = (value: unknown): value is Fields =>
  isFields(value) && Object.keys(value).every((key) => key === 'from' || key === 'to');

function labelOf(field: string, { names }: Scope): string {
  if (isUuid(field)) return names.get(field)?.name ?? 'Removed';
  return FIELD_LABELS[field] ?? inWords(field.replace(/^sealed|Ids?$/g, ''));
}

/** Amounts are in the currency that stands beside them, and a cost in its own if it has one. */
function within(scope: Scope, fields: Fields): Scope {
  const [currency, costCurrency] = [fields.currency, fields.costCurrency].map((code) =>
    CURRENCIES.find((known) => known === code),
  );
  return {
    names: scope.names,
    currency: currency ?? scope.currency,
    costCurrency: costCurrency ?? currency ?? scope.costCurrency,
  };
}

function showNumber(field: string, value: number, scope: Scope): string {
  // A statement's balances are listed by account id.
  if (!MONEY.has(field) && !isUuid(field)) return String(value);
  if (field === 'baseTotal') return formatMoney(value);
  return formatMoney(value, /cost/i.test(field) ? scope.costCurrency : scope.currency);
}

function showText(field: string, value: string, scope: Scope): string {
  if (isUuid(value)) return scope.names.get(value)?.name ?? 'removed';
  if (isBirthday(value)) return formatDay(value);
  if (isInstant(value)) return formatInstant(value);
  if (!CODED.has(field)) return value;
  return VALUE_LABELS[value] ?? inWords(value.replace(':', ' '));
}

function show(field: string, value: unknown, scope: Scope): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return showNumber(field, value, scope);
  if (typeof value === 'string') return showText(field, value, scope) || NONE;
  if (Array.isArray(value))
    return value.map((item) => show(field, item, scope)).join(value.some(isFields) ? '\n' : ', ') || NONE;
  if (!isFields(value)) return NONE;
  // A linked record, as `{id, name}`.
  if (typeof value.id === 'string' && typeof value.name === 'string') return showText(field, value.id, scope);
  const inner = within(scope, value);
  const parts = Object.entries(value)
    .filter(([key, item]) => item !== null && !UNSHOWN.has(key) && !SECRET.test(key))
    .map(([key, item]) => `${labelOf(key, scope)} ${show(key, item, inner)}`);
  return parts.join(', ') || NONE;
}

function pairs(from: Fields, to: Fields): Fields {
  const changed = Object.keys(to).filter((key) => from[key] !== to[key] || key === 'currency');
  return Object.fromEntries(changed.map((key) => [key, { from: from[key], to: to[key] }]));
}

/** An erasure may have blotted out part of it. */
function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Acts record a change in a few shapes of their own. This turns them all into `{field: {from, to}}`. */
function separate(type: string, data: Fields): { facts: Fields; changes: Fields } {
  const { changes: listed, fields, ...facts } = data;
  const changes: Fields = {};
  const move = (field: string, fromKey: string, toKey: string): void => {
    if (toKey in facts || fromKey in facts)
      changes[field] = { from: facts[fromKey] ?? null, to: facts[toKey] };
    delete facts[fromKey];
    delete facts[toKey];
  };

  if (Array.isArray(fields)) for (const field of fields) changes[String(field)] = {};
  for (const [field, value] of Object.entries(facts))
    if (isChange(value) && 'to' in value) changes[field] = value;
  if (isFields(listed)) Object.assign(changes, listed);

  if (type === 'counter.raised') return { facts, changes: { lastNumberUsed: changes.value } };
  if (type === 'enquiry.moved') move('stage', 'from', 'stage');
  if (type === 'task.rescheduled') move('dueDate', 'from', 'to');
  if (type === 'trip.moved') move('startDate', 'from', 'to');
  if (type.startsWith('rate.')) move('rate', 'was', 'rate');
  if (type === 'booking.rescheduled') {
    move('startDate', 'previousStartDate', 'startDate');
    move('endDate', 'previousEndDate', 'endDate');
  }
  if (isFields(facts.from) && isFields(facts.to)) {
    Object.assign(changes, pairs(facts.from, facts.to));
    delete facts.from;
    delete facts.to;
  }
  for (const field of ['filters', 'quarters'])
    if (typeof facts[field] === 'string') facts[field] = readJson(facts[field]);
  if ('total' in changes) delete facts.amount;
  return { facts, changes };
}

function sideOf(changes: Fields, side: 'from' | 'to'): Fields {
  const entries = Object.entries(changes).filter(([, change]) => isFields(change) && side in change);
  return Object.fromEntries(entries.map(([field, change]) => [field, (change as Fields)[side]]));
}

const clipped = (text: string): string => (text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text);

/** An event's data in words: what changed first, then its other facts. `recordName` is not said twice. */
export function detailsOf(
  type: string,
  data: Fields,
  names: Scope['names'],
  recordName: string,
): AuditDetail[] {
  const { facts, changes } = separate(type, data);
  const [from, to] = [sideOf(changes, 'from'), sideOf(changes, 'to')];
  const base: Scope = { names, currency: BASE_CURRENCY, costCurrency: BASE_CURRENCY };
  const [then, now] = [within(base, { ...facts, ...from }), within(base, { ...facts, ...to })];

  const changed = Object.keys(changes).flatMap((field): AuditDetail | [] => {
    const label = labelOf(field, now);
    if (UNSHOWN.has(field) && field in to && from[field] === to[field]) return [];
    if (SECRET.test(field) || !(field in from || field in to)) return { label, value: CHANGED };
    const value = clipped(show(field, to[field], now));
    if (!(field in from)) return { label, value };
    const before = clipped(show(field, from[field], then));
    if (before !== value) return { label, before, value };
    return from[field] === to[field] ? [] : { label, value: CHANGED };
  });

  const isNews = ([field, value]: [string, unknown]): boolean =>
    !(field in changes) && !UNSHOWN.has(field) && !SECRET.test(field) && value !== recordName;
  const told = Object.entries(facts)
    .filter(isNews)
    .map(([field, value]) => ({ label: labelOf(field, now), value: clipped(show(field, value, now)) }));
  return [...changed, ...told.filter(({ value }) => value !== NONE)];
}
