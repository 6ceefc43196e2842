import * as z from 'zod';
import { requiredText } from '../fields.ts';
import { byToken } from './client-links.ts';
import { CONSENT_NEEDED, MAX_DRAWING_LENGTH, MAX_NAME_LENGTH, MAX_REASON_LENGTH } from './signature.ts';

export const signInput = byToken.extend({
  name: requiredText(MAX_NAME_LENGTH)
    .overwrite((name) =>
      name
        .normalize('NFC')
        .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
        .trim(),
    )
    .regex(/\p{L}/u, 'Enter your full name'),
  consent: z.literal(true, CONSENT_NEEDED),
  drawing: z
    .string()
    .max(MAX_DRAWING_LENGTH, 'That drawing is too long. Clear it and sign again.')
    .regex(
      /^M\d{1,3} \d{1,3}([ML]\d{1,3} \d{1,3})+$/,
      'That drawing cannot be read. Clear it and sign again.',
    )
    .optional(),
});
export type SignInput = z.output<typeof signInput>;

export const declineInput = byToken.extend({ reason: requiredText(MAX_REASON_LENGTH) });
export type DeclineInput = z.output<typeof declineInput>;
