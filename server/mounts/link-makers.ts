import { writeNoticeMail } from '#server/features/channels/notice-mail.ts';
import { mintSigningLink } from '#server/features/contracts/contract-mail.ts';
import type { LinkMakers } from '#server/features/mail/queue-email.ts';
import { mintQuoteLink } from '#server/features/quote-links/quote-link.ts';
import { mintTripLink } from '#server/features/trips/trip-link.ts';
import { mintLink } from '#server/features/users/links.ts';

/** The links that an email can carry, by kind. */
export const linkMakers: LinkMakers = {
  account: mintLink,
  quote: mintQuoteLink,
  contract: mintSigningLink,
  trip: mintTripLink,
  notice: writeNoticeMail,
};
