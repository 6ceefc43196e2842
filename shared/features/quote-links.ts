import * as z from 'zod';
import { email, id, text } from '../fields.ts';
import { byToken } from './client-links.ts';

export const QUOTE_LINK_PAGE = '/quote-view';
export const linkedQuotePdfPath = (token: string): string => `/pdf/quote-links/${token}`;

export const emailQuoteInput = z.object({ id, to: email, message: text(2000).optional() });
export type EmailQuoteInput = z.output<typeof emailQuoteInput>;

export const acceptByLinkInput = byToken.extend({ optionId: id });
export type AcceptByLinkInput = z.output<typeof acceptByLinkInput>;
