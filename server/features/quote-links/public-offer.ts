import type { Context } from '#server/platform/context.ts';
import type { Currency, DecimalText, Minor } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';
import type { Instalment } from '#shared/instalments.ts';
import { formatDates, formatParty, listItems } from '#shared/offer-wording.ts';
import { readOffer } from '../quotes/offer.ts';
import { type AgencyView, getAgency } from '../settings/agency.ts';
import type { LinkedQuote } from './quote-link.ts';

interface PublicLine {
  description: string;
  quantity: DecimalText;
  dates: string;
  /** Null under a package price. */
  price: { unitPrice: Minor; discountPercent: DecimalText; amount: Minor } | null;
}

/** All that the holder of a link is told. */
export interface PublicOffer {
  agency: Pick<AgencyView, 'name' | 'logoUrl' | 'phone' | 'email' | 'paymentInstructions'>;
  number: string;
  title: string;
  clientName: string;
  destination: string | null;
  dates: string;
  party: string;
  validUntil: Day | null;
  currency: Currency;
  inclusions: string[];
  exclusions: string[];
  terms: string | null;
  options: {
    id: string;
    name: string;
    chosen: boolean;
    total: Minor;
    lines: PublicLine[];
    instalments: Instalment[];
  }[];
}

export async function readPublicOffer(ctx: Context, quote: LinkedQuote): Promise<PublicOffer> {
  const offer = await readOffer(ctx, quote.id, quote.revision);
  const { number, title, clientName, destination, validUntil, currency, terms } = offer;
  const { name, logoUrl, phone, email, paymentInstructions } = await getAgency(ctx);
  return {
    agency: { name, logoUrl, phone, email, paymentInstructions },
    number,
    title,
    clientName,
    destination,
    validUntil,
    currency,
    terms,
    dates: formatDates(offer),
    party: formatParty(offer),
    inclusions: listItems(offer.inclusions),
    exclusions: listItems(offer.exclusions),
    options: offer.options.map(({ id, name, chosen, total, instalments, lines }) => ({
      id,
      name,
      chosen,
      total,
      instalments,
      lines: lines.map(({ description, quantity, unitPrice, discountPercent, amount, ...dates }) => ({
        description,
        quantity,
        dates: formatDates(dates),
        price: offer.packagePrice ? null : { unitPrice, discountPercent, amount },
      })),
    })),
  };
}
