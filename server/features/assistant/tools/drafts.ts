import * as z from 'zod';
import { BASE_CURRENCY, type Currency, formatMoney, type Minor, parseAmount } from '#shared/currency.ts';
import { type Day, formatDay } from '#shared/days.ts';
import { zone } from '#shared/features/flights.ts';
import { formatTripDay, formatZone, ITEM_KINDS, itemFields } from '#shared/features/trips.ts';
import { currency, day, email, id, quantity, requiredText, text } from '#shared/fields.ts';
import { linkTo } from '#shared/links.ts';
import { textToHtml } from '#shared/mail-html.ts';
import { changing, factsOf, refuse } from './tool.ts';

const CONFIRMED_FIRST = 'It is shown as a card, and saved only if the admin confirms it.';

const date = day.describe('YYYY-MM-DD');

/** Models give numbers as often as text. */
const decimal = (schema: z.ZodString): z.ZodType<string> =>
  z.preprocess((value) => (typeof value === 'number' ? String(value) : value), schema);

function priceOf(typed: string, money: Currency): Minor {
  const price = parseAmount(typed, money);
  if (price === null) throw refuse(`"${typed}" is not an amount in ${money}`);
  return price;
}

function datesOf(start: Day | null, end: Day | null): string {
  return [start && formatDay(start), end && `to ${formatDay(end)}`].filter(Boolean).join(' ');
}

export const draftQuote = changing({
  name: 'draft_quote',
  description: `Drafts a quote for a client. Use only prices that the admin gave or a record shows. ${CONFIRMED_FIRST}`,
  schema: z.object({
    client_id: id,
    title: requiredText(200),
    destination: text(200).optional(),
    start_date: date.optional(),
    end_date: date.optional(),
    currency: currency.default(BASE_CURRENCY),
    lines: z
      .array(
        z.object({
          description: requiredText(1000),
          quantity: decimal(quantity).default('1'),
          unit_price: decimal(requiredText(30)).describe(
            'In the quote’s currency, never in cents: in PHP, "1250.50" is ₱1,250.50',
          ),
        }),
      )
      .min(1)
      .max(30),
  }),
  async change({ api, mention }, args) {
    const quote = await api.quotes.create({
      clientId: args.client_id,
      title: args.title,
      destination: args.destination,
      startDate: args.start_date,
      endDate: args.end_date,
      currency: args.currency,
      lines: args.lines.map(({ unit_price: price, ...line }) => ({
        ...line,
        unitPrice: priceOf(price, args.currency),
      })),
    });
    const money = (amount: Minor): string => formatMoney(amount, quote.currency);
    const facts = factsOf({
      Client: mention.client(quote.client).name,
      Destination: quote.destination,
      Dates: datesOf(quote.startDate, quote.endDate),
      Total: money(quote.total),
    });
    const rows = quote.lines.map((line) => ({
      text: `${line.description}, ${line.quantity} × ${money(line.unitPrice)}`,
      value: money(line.amount),
    }));
    return { preview: { title: quote.title, facts, rows }, link: linkTo.quote(quote.id) };
  },
});

export const draftItinerary = changing({
  name: 'draft_itinerary',
  description: `Drafts a trip with its day-by-day plan. ${CONFIRMED_FIRST}`,
  schema: z.object({
    name: requiredText(200),
    client_id: id.optional(),
    destination: text(200).optional(),
    start_date: date,
    end_date: date,
    time_zone: zone.optional().describe('The destination’s, such as Asia/Tokyo'),
    items: z
      .array(
        z.object({
          day: date,
          time: itemFields.shape.time.describe('HH:MM, local'),
          kind: z.enum(['activity', 'meal', 'transfer', 'note']).default('activity'),
          title: requiredText(200),
          place: text(300).optional(),
          details: text(2000).optional(),
        }),
      )
      .min(1)
      .max(60),
  }),
  async change({ api, mention }, { name, destination, items, ...args }) {
    const trip = await api.trips.create({
      name,
      destination,
      clientId: args.client_id,
      startDate: args.start_date,
      endDate: args.end_date,
      zone: args.time_zone,
    });
    for (const item of items) await api.trips.addItem({ ...item, tripId: trip.id });
    const facts = factsOf({
      Client: trip.client && mention.client(trip.client).name,
      Destination: destination,
      Dates: datesOf(args.start_date, args.end_date),
      Times: formatZone(trip.zone),
    });
    const rows = items.map((item) => ({
      text: [`${ITEM_KINDS[item.kind]}: ${item.title}`, item.place, item.details].filter(Boolean).join(' · '),
      value: [formatTripDay(item.day), item.time].filter(Boolean).join(' '),
    }));
    return { preview: { title: name, facts, rows }, link: linkTo.trip(trip.id) };
  },
});

export const draftEmail = changing({
  name: 'draft_email',
  description: `Drafts an email, which the admin then sends from Drafts. Nothing is sent. ${CONFIRMED_FIRST}`,
  schema: z.object({
    client_id: id.optional(),
    to: email.optional().describe('The client’s address, unless given'),
    subject: requiredText(300),
    body: requiredText(10_000).describe('Plain text'),
  }),
  async change({ api, mention }, { client_id: clientId, subject, body, ...args }) {
    const client = clientId ? await api.clients.get({ id: clientId }) : null;
    const to = args.to ?? client?.email ?? '';
    const draft = await api.emails.saveDraft({ clientId: client?.id, to, subject, html: textToHtml(body) });
    const facts = factsOf({ Client: client && mention.client(client).name, To: to || 'No address yet' });
    return { preview: { title: subject, facts, body }, link: linkTo.email(draft.id) };
  },
});
