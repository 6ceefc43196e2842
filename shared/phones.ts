import { parsePhoneNumberFromString } from 'libphonenumber-js/max';

// Digits and the marks that people put between them. Words or an extension would be lost in E.164.
const ONLY_A_NUMBER = /^[\d\s+().\-/\u2010-\u2015]+$/;
// A shorter number lacks its area code, and its first digit would be mistaken for one.
const MIN_DIGITS = 9;

/** E.164, Philippine unless it names another country. Null when it is not one whole, valid number. */
export function readPhone(typed: string): string | null {
  const text = typed.normalize('NFKC').replace(/\p{Cf}/gu, '');
  if (!ONLY_A_NUMBER.test(text) || text.replace(/\D/g, '').length < MIN_DIGITS) return null;
  const phone = parsePhoneNumberFromString(text.replace(/[^\d+]/g, ''), {
    defaultCountry: 'PH',
    extract: false,
  });
  return phone?.isValid() ? phone.number : null;
}

/** A phone as it is stored: E.164, or as typed when it cannot be read. Null when it has no digits. */
export function normalisePhone(typed: string): string | null {
  return readPhone(typed) ?? (/\d/.test(typed) ? typed.trim() : null);
}
