/** A client's link, perhaps wrapped by a mail filter, a calendar feed, or an account's link with its token after `#`. */
const SECRET_LINK = new RegExp(
  '((?:quote-view|quote-links|contract-sign|signed|itinerary|unsubscribe|calendar/feed)(?:/|%(?:25)?2F)' +
    '|(?:setup|sign-up|reset-password|confirm-email)(?:#|%(?:25)?23))[\\w-]{32,}',
  'gi',
);

/** Gmail puts these into any long word that it quotes, a token included. */
const WORD_BREAK = /<\/?wbr[^<>]*>/gi;

/** An answer or a bounce quotes the link that we sent. No stored email holds one. */
export function withoutSecrets(text: string): string {
  return text.replace(WORD_BREAK, '').replace(SECRET_LINK, '$1…');
}

export const holdsSecret = (text: string): boolean => text.replace(WORD_BREAK, '').search(SECRET_LINK) >= 0;
