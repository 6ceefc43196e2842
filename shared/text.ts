// Letters that Unicode does not decompose into a base letter and an accent, and the quotes that phones curl.
const PLAIN_FORMS: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  '’': "'",
  '‘': "'",
};

/** Text as it is searched, sorted and compared: lower case, no accents, single spaces. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[łøđðıßæœ’‘]/g, (letter) => PLAIN_FORMS[letter] ?? letter)
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();
}

/** `ana.dela-cruz@example.com` → `Ana Dela Cruz`. */
export function displayName(identifier: string | null | undefined): string {
  const [localPart = ''] = (identifier ?? '').split('@');
  const words = localPart.split(/[\s._-]+/).filter(Boolean);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ') || 'User';
}

export function fullName(user: { firstName: string; lastName: string; email: string }): string {
  return `${user.firstName} ${user.lastName}`.trim() || displayName(user.email);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-PH')} ${count === 1 ? one : many}`;
}

/** Philippine mobiles as people write them, `+63 917 123 4567`. Any other number stays as it is stored. */
export function formatPhone(phone: string | null): string {
  return phone?.replace(/^\+63(9\d\d)(\d{3})(\d{4})$/, '+63 $1 $2 $3') ?? '';
}

/** Leaves out those that do not apply. */
export function joinParagraphs(paragraphs: readonly (string | false | null | undefined)[]): string {
  return paragraphs.filter(Boolean).join('\n\n');
}
