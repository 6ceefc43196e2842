import type { ClientView } from '../clients/client-view.ts';

const MAX_LINE_BYTES = 75;
// Phones show a birthday in this year as having none.
const NO_YEAR = '1604';

const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
const SURNAME_PARTICLE = /^(de|del|dela|delas|delos|la|las|los|san|santa|sta\.?|van|von)$/i;

function escape(text: string): string {
  return text.replace(/[\\,;]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
}

/** Breaks a long line between characters, never inside one. */
function folded(line: string): string {
  if (Buffer.byteLength(line) <= MAX_LINE_BYTES) return line;
  let result = '';
  let length = 0;
  for (const character of line) {
    const bytes = Buffer.byteLength(character);
    if (length + bytes > MAX_LINE_BYTES) [result, length] = [`${result}\r\n `, 1];
    result += character;
    length += bytes;
  }
  return result;
}

/** Surname, given names, and suffix. A phone sorts by these, and Lakbay keeps only the whole name. */
function nameParts(name: string): string {
  const words = name.split(/\s+/);
  const suffix = words.length > 2 && SUFFIX.test(words.at(-1) ?? '') ? words.pop() : '';
  let start = Math.max(words.length - 1, 1);
  while (start > 1 && SURNAME_PARTICLE.test(words[start - 1] ?? '')) start -= 1;
  const [given, surname] = [words.slice(0, start), words.slice(start)].map((part) => part.join(' '));
  return [surname?.replace(/,$/, ''), given, '', '', suffix].map((part) => escape(part ?? '')).join(';');
}

type Contact = Pick<
  ClientView,
  'kind' | 'name' | 'company' | 'email' | 'phone' | 'birthday' | 'address' | 'tags'
>;

/** vCard 3.0, which every phone reads. */
export function clientVcard({ kind, name, company, email, phone, birthday, address, tags }: Contact): string {
  const isCompany = kind === 'company';
  const organisation = company ?? (isCompany && name);
  const lines = [
    'BEGIN:VCARD',
    'VERSION:3.0',
    `FN:${escape(name)}`,
    `N:${isCompany ? ';;;;' : nameParts(name)}`,
    organisation && `ORG:${escape(organisation)}`,
    isCompany && 'X-ABShowAs:COMPANY',
    email && `EMAIL;TYPE=INTERNET:${escape(email)}`,
    phone && `TEL;TYPE=${phone.startsWith('+639') ? 'CELL' : 'VOICE'}:${escape(phone)}`,
    birthday?.startsWith('--')
      ? `BDAY;X-APPLE-OMIT-YEAR=${NO_YEAR}:${NO_YEAR}${birthday.slice(1)}`
      : birthday && `BDAY:${birthday}`,
    address && `ADR:;;${escape(address)};;;;`,
    tags.length > 0 && `CATEGORIES:${tags.map(escape).join(',')}`,
    'END:VCARD',
  ];
  return lines.map((line) => (line ? `${folded(line)}\r\n` : '')).join('');
}
