import * as z from 'zod';
import { birthday, clearable, day, email, id, requiredText, text, version } from '../fields.ts';
import { fold } from '../text.ts';

const CLIENT_KINDS = ['person', 'company'] as const;
export const CLIENT_STATUSES = ['lead', 'active', 'inactive'] as const;
export const HOTNESS = ['hot', 'warm', 'cold'] as const;

const MARKETING_CONSENTS = ['not_asked', 'opted_in', 'opted_out'] as const;

export const MAX_TAGS = 20;

const TERMS_RANGE = 'Enter whole days from 0 to 365';

/** Tags that differ only by case or accents are one tag. */
export const clientTags = z
  .array(z.string())
  .max(200, 'Use at most 20 tags')
  .refine((tags) => tags.every((tag) => text(50).safeParse(tag).success), 'Keep each tag to 50 characters')
  .transform((tags) =>
    tags
      .map((tag) => tag.trim())
      .filter((tag, index, all) => tag && all.findIndex((other) => fold(other) === fold(tag)) === index),
  )
  .refine((tags) => tags.length <= MAX_TAGS, `Use at most ${MAX_TAGS} tags`);

/** Nine digits, then the branch code if there is one. Stored as `123-456-789-00000`. */
const tin = z
  .string()
  .transform((typed) => typed.replace(/[\s.\-\u2010-\u2015]/g, ''))
  .refine((digits) => /^\d{9}(\d{3,5})?$/.test(digits), 'Enter a TIN such as 123-456-789-00000')
  .transform((digits) => digits.replace(/^(\d{3})(\d{3})(\d{3})/, '$1-$2-$3-').replace(/-$/, ''));

export const createClientInput = z.object({
  name: requiredText(200),
  kind: z.enum(CLIENT_KINDS).optional(),
  email: clearable(email),
  phone: clearable(text(60).regex(/\d/, 'A phone number needs digits')),
  company: clearable(text(200)),
  birthday: clearable(birthday),
  address: clearable(text(500)),
  status: z.enum(CLIENT_STATUSES).optional(),
  hotness: z.enum(HOTNESS).optional(),
  /** Left out of a new client, it is whoever adds them. */
  ownerId: id.nullish(),
  tags: clientTags.optional(),
  source: clearable(text(100)),
  preferences: clearable(text(2000)),
  marketingConsent: z.enum(MARKETING_CONSENTS).optional(),
  billingName: clearable(text(200)),
  billingAddress: clearable(text(500)),
  billingEmail: clearable(email),
  tin: clearable(tin),
  paymentTermsDays: z.int(TERMS_RANGE).min(0, TERMS_RANGE).max(365, TERMS_RANGE).nullish(),
});
export type CreateClientInput = z.output<typeof createClientInput>;

export const updateClientInput = createClientInput.partial().extend({ id, version });
export type UpdateClientInput = z.output<typeof updateClientInput>;

export const addNoteInput = z.object({ clientId: id, body: requiredText(10_000) });
export type AddNoteInput = z.output<typeof addNoteInput>;

export const logCallInput = z.object({ clientId: id, body: text(10_000).default('') });
export type LogCallInput = z.output<typeof logCallInput>;

/** A note that is left out stays as it is, which is how a follow-up is snoozed. */
export const followUpInput = z.object({ id, date: day, note: clearable(text(300)) });
export type FollowUpInput = z.output<typeof followUpInput>;

/** `date` is that of the follow-up on screen, so that a newer one is not finished unseen. */
export const finishFollowUpInput = followUpInput.pick({ id: true, date: true });
export type FinishFollowUpInput = z.output<typeof finishFollowUpInput>;
