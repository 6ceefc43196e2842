import * as z from 'zod';
import { amount, clearable, day, id, requiredText, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';

/** In pipeline order. */
export const STAGE_LABELS = {
  new_lead: 'New lead',
  contacted: 'Contacted',
  qualified: 'Qualified',
  quote_sent: 'Quote sent',
  negotiating: 'Negotiating',
  contract_sent: 'Contract sent',
  booked: 'Booked',
  travelled: 'Travelled',
  lost: 'Lost',
} as const;
export type Stage = keyof typeof STAGE_LABELS;
export const STAGES = Object.keys(STAGE_LABELS) as Stage[];

/** Neither won nor lost yet. */
export const OPEN_STAGES = STAGES.slice(0, STAGES.indexOf('booked'));

const stage = z.enum(STAGES, 'Choose one of the nine stages');

const PEOPLE = 'Enter a whole number from 0 to 9,999';
const people = z.int(PEOPLE).min(0, PEOPLE).max(9999, PEOPLE);

export const createEnquiryInput = z.object({
  clientId: id,
  destination: requiredText(200),
  startDate: clearable(day),
  endDate: clearable(day),
  adults: people.nullish(),
  children: people.nullish(),
  /** Centavos, for the whole party. */
  budget: amount.nullish(),
  notes: clearable(text(5000)),
  /** Whoever makes it, unless given. */
  ownerId: id.optional(),
});
export type CreateEnquiryInput = z.output<typeof createEnquiryInput>;

export const updateEnquiryInput = createEnquiryInput
  .omit({ clientId: true })
  .partial()
  .extend({ id, version });
export type UpdateEnquiryInput = z.output<typeof updateEnquiryInput>;

export const moveEnquiryInput = z
  .object({
    id,
    stage,
    /** Where the mover saw it. The move is refused if it has left there since. */
    from: stage.optional(),
    reason: clearable(text(500)),
  })
  .refine((move) => move.stage !== 'lost' || move.reason, {
    path: ['reason'],
    message: 'Say why it was lost',
  });
export type MoveEnquiryInput = z.output<typeof moveEnquiryInput>;

export const listEnquiriesInput = listInput.extend({
  sort: z.enum(['created', 'moved']).default('created'),
  stage: z.enum([...STAGES, 'open']).optional(),
  ownerId: id.optional(),
  clientId: id.optional(),
  view: z.enum(['trash']).optional(),
  /** Only those made in this span of days. */
  from: day.optional(),
  to: day.optional(),
});
export type ListEnquiriesInput = z.output<typeof listEnquiriesInput>;

export const boardInput = listEnquiriesInput.pick({ search: true, ownerId: true });
export type BoardInput = z.output<typeof boardInput>;
