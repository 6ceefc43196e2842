import { email as emailField } from '#shared/fields.ts';
import { readPhone } from '#shared/phones.ts';

const MAX_PHONE_LENGTH = 60;
const MIN_PHONE_DIGITS = 7;
const BETWEEN_PHONES = /:::|[;,/|&]|\b(?:or|and|o|at)\b/i;
const EXTENSION = /(?:\b(?:loc|local|ext|extension)|(?<![a-z])x)[.:\s]*\d+/gi;

/** One thing found in a cell. Without a value it is unusable, and the problem says why. */
export interface Found {
  typed: string;
  value: string | null;
  problem?: string;
  /** What was typed says more than the value does, as in `0917 555 0142 (driver)`. */
  saysMore?: boolean;
}

export function cut(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Surrogate}$/u, '');
}

export function quote(value: string): string {
  const line = value.replace(/\s+/g, ' ');
  return `“${line.length > 60 ? `${cut(line, 59)}…` : line}”`;
}

/** When a cell holds more than its values, such as `…0142/43` or `(his wife)`, the whole of it is kept. */
function withContext(found: Found[], cell: string | null): Found[] {
  return cell === null ? found : found.map((one) => ({ ...one, typed: cell, saysMore: true }));
}

function findEmail(typed: string): Found {
  const bare = (/<([^<>]+)>/.exec(typed)?.[1] ?? typed).replace(/^(mailto:|['"(])|['").]$/gi, '');
  const value = emailField.safeParse(bare).data ?? null;
  return value ? { typed, value } : { typed, value, problem: `${quote(typed)} is not an email address.` };
}

export function findEmails(cell: string): Found[] {
  const whole = findEmail(cell);
  if (cell.indexOf('@') === cell.lastIndexOf('@') && whole.value) return [whole];
  // "ana cruz@example.com" is one mistyped address, and its second half is somebody else's.
  const several = cell.indexOf('@') !== cell.lastIndexOf('@');
  const pieces = cell.replace(/\([^@()]*\)/g, ' ').split(several ? /:::|[\s;,/|]+/ : /[\n;]|,\s*$/);
  const found = pieces.filter((piece) => piece.includes('@')).map((piece) => findEmail(piece.trim()));
  const hasWords = cell.includes('(') || pieces.some((piece) => /\w/.test(piece) && !piece.includes('@'));
  return found.length > 0 ? withContext(found, hasWords ? cell : null) : [whole];
}

function findRoundedPhone(typed: string): Found | null {
  const [, first, fraction = '', power] = /^(\d)(?:[.,](\d+))?e\+?(\d{1,2})$/i.exec(typed) ?? [];
  if (first && fraction.length === Number(power)) return findPhone(first + fraction);
  if (!first && !/^639\d{3}0{6}$/.test(typed)) return null;
  return {
    typed,
    value: null,
    problem: `The phone ${quote(typed)} has lost digits: a spreadsheet rounded it. Type it again in a cell formatted as text.`,
  };
}

function findPhone(typed: string): Found {
  const plain = readPhone(typed.replace(/^(?:'|tel:)|(?<=^\d{9,})\.0+$/gi, ''));
  if (plain) return { typed, value: plain };
  if (!/\d/.test(typed)) return { typed, value: null, problem: `The phone ${quote(typed)} has no digits.` };
  if (typed.length > MAX_PHONE_LENGTH)
    return { typed, value: null, problem: `${quote(typed)} is not a phone number.` };

  const withoutWords = typed.replace(EXTENSION, '').replace(/^[^\d+(]+|[^\d]+$/g, '');
  const value = readPhone(withoutWords);
  if (value) return { typed, value, saysMore: true };
  return {
    typed,
    value: typed,
    problem: `The phone ${quote(typed)} is not a known number, so it is kept as typed.`,
  };
}

/** `0917 555 0142 0918 555 0143`: two numbers with only a space between them. */
function splitAtSpace(typed: string): string[] {
  if (typed.length > MAX_PHONE_LENGTH || typed.replace(/\D/g, '').length < 18) return [typed];
  const halves = [...typed.matchAll(/ /g)].map(({ index }) => [
    typed.slice(0, index),
    typed.slice(index + 1),
  ]);
  return halves.find((pair) => pair.every((half) => readPhone(half))) ?? [typed];
}

export function findPhones(cell: string): Found[] {
  if (cell.includes('\n'))
    return cell.split('\n').flatMap((line) => (line.trim() ? findPhones(line.trim()) : []));
  const whole = findRoundedPhone(cell) ?? findPhone(cell);
  if (!whole.problem || (/^[\d.,]+(e\+?\d+)?$/i.test(cell) && !/,\d{7}/.test(cell))) return [whole];
  const pieces = cell
    .split(BETWEEN_PHONES)
    .flatMap((piece) => splitAtSpace(piece.trim()))
    .filter(Boolean);
  const numbers = pieces.filter((piece) => piece.replace(/\D/g, '').length >= MIN_PHONE_DIGITS);
  if (numbers.length === 0) return [whole];
  return withContext(numbers.map(findPhone), numbers.length < pieces.length ? cell : null);
}
