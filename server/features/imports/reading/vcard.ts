import { cleanCell } from '#server/platform/tables/decode.ts';
import { checkRowCount } from '#server/platform/tables/limits.ts';
import { forEachPaced } from '#server/platform/tables/paced.ts';
import type { Row } from '#server/platform/tables/table.ts';
import { cardsIn, type Property } from './vcard-lines.ts';

function unescape(value: string): string {
  return cleanCell(value.replace(/\\([nN,;:"\\])/g, (_, mark: string) => (/n/i.test(mark) ? '\n' : mark)));
}

const partsOf = (value = ''): string[] => value.split(/(?<!\\);/).map(unescape);

function rank({ parameters }: Property): number {
  return (/CELL|MOBILE|IPHONE/.test(parameters) ? 0 : 2) + (parameters.includes('PREF') ? 0 : 1);
}

function all(card: Property[], ...names: string[]): Property[] {
  return card.filter(({ name }) => names.includes(name)).sort((a, b) => rank(a) - rank(b));
}

function lines(properties: Property[]): string {
  return [...new Set(properties.map(({ value }) => unescape(value)))].filter(Boolean).join('\n');
}

function nameOf(card: Property[]): string {
  const [family = '', given = '', middle = '', prefix = '', suffix = ''] = partsOf(all(card, 'N')[0]?.value);
  const shown = unescape(all(card, 'FN')[0]?.value ?? '');
  const surnameFirst = family && given && shown.startsWith(`${family},`);
  // Without "Mr.", a card matches the same person from a spreadsheet.
  if (shown && !surnameFirst)
    return prefix && given && shown.startsWith(`${prefix} `) ? shown.slice(prefix.length + 1) : shown;
  return [given, middle, family, suffix].filter(Boolean).join(' ');
}

function addressesOf(card: Property[]): string[] {
  return all(card, 'ADR').map(({ value }) => partsOf(value).filter(Boolean).join('\n'));
}

function birthdayOf(card: Property[]): string {
  const [birthday] = all(card, 'BDAY');
  const text = unescape(birthday?.value ?? '');
  return birthday?.parameters.includes('OMIT-YEAR') ? text.replace(/^\d{4}-?/, '--') : text;
}

const isFax = ({ parameters }: Property): boolean => /FAX|PAGER/.test(parameters);
const plain =
  (...names: string[]) =>
  (card: Property[]): string =>
    lines(all(card, ...names));

const COLUMNS: Record<string, (card: Property[]) => string> = {
  Name: nameOf,
  Company: (card) => partsOf(all(card, 'ORG')[0]?.value)[0] ?? '',
  Email: plain('EMAIL'),
  Phone: (card) => lines(all(card, 'TEL').filter((phone) => !isFax(phone))),
  Birthday: birthdayOf,
  Address: (card) => addressesOf(card)[0] ?? '',
  'Other address': (card) => addressesOf(card).slice(1).join('\n'),
  Tags: plain('CATEGORIES'),
  Note: plain('NOTE'),
  Nickname: plain('NICKNAME'),
  'Job title': plain('TITLE', 'ROLE'),
  Department: (card) => partsOf(all(card, 'ORG')[0]?.value).slice(1).filter(Boolean).join(', '),
  'Fax or pager': (card) => lines(all(card, 'TEL').filter(isFax)),
  'Web page': plain('URL', 'X-SOCIALPROFILE', 'IMPP'),
  'Related people': plain('RELATED', 'X-ABRELATEDNAMES', 'X-SPOUSE'),
  'Other dates': plain('ANNIVERSARY', 'X-ANNIVERSARY', 'X-ABDATE'),
};

export const VCARD_HEADINGS = Object.keys(COLUMNS);

export function isVcard(text: string): boolean {
  return /^[ \t]*BEGIN:VCARD[ \t]*$/im.test(text.slice(0, 1000));
}

/** One row a card, numbered from 1, so that cards and spreadsheets are read by the same rules. */
export async function readVcard(text: string): Promise<Row[]> {
  const rows: Row[] = [];
  await forEachPaced(cardsIn(text), (card) => {
    rows.push({ number: rows.length + 1, cells: Object.values(COLUMNS).map((read) => read(card)) });
    checkRowCount(rows.length);
  });
  return rows;
}
