import * as z from 'zod';
import { amount, clearable, id, quantity, requiredText, text } from '../fields.ts';
import { lineInput, MAX_LINES } from './quotes.ts';

const CHANGE_KINDS = ['cancel_booking', 'cancel_traveller', 'cancel_line', 'change'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** A client's refund is due so many days after the change. */
export const REFUND_DAYS = 14;

const lineChange = z.object({
  saleLineId: id,
  /** What is left of it. Zero cancels the line. */
  quantity: z
    .union([z.literal('0'), quantity], 'Enter a quantity such as 2, or 0 to cancel the line')
    .nullish(),
  unitPrice: amount.nullish(),
  unitCost: amount.nullish(),
  /** What the supplier keeps or charges, in the currency of the line's cost. */
  penalty: amount.nullish(),
  /** What the client pays for that penalty, in the booking's currency. All of it, unless given. */
  charge: amount.nullish(),
});
export type LineChange = z.output<typeof lineChange>;

const TOO_MANY = `Use at most ${MAX_LINES} lines`;

export const changeInput = z.object({
  bookingId: id,
  kind: z.enum(CHANGE_KINDS),
  reason: requiredText(500),
  /** The traveller's place on the booking. */
  travellerId: clearable(id),
  /** Cancelling the booking cancels every line, so there these only carry penalties. */
  lines: z.array(lineChange).max(MAX_LINES, TOO_MANY).default([]),
  add: z.array(lineInput).max(MAX_LINES, TOO_MANY).default([]),
  /** The agency's own, in the booking's currency. */
  fee: amount.nullish(),
});
export type Change = z.output<typeof changeInput>;

export const applyChangeInput = changeInput.extend({
  /** As the preview gave it. */
  fingerprint: text(64),
  idempotencyKey: requiredText(100),
});
export type ApplyChangeInput = z.output<typeof applyChangeInput>;
