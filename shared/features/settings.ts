import * as z from 'zod';
import { clearable, email, requiredText, text, version } from '../fields.ts';

export const LOGO_UPLOAD_PATH = '/files/logo';
export const logoPath = (fileId: string): string => `${LOGO_UPLOAD_PATH}/${fileId}`;

const website = text(200).regex(
  /^(https?:\/\/)?[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]\S*)?$/iu,
  'Enter an address such as www.example.com',
);

/** Nine digits and perhaps a branch code, however they were spaced, kept as 123-456-789-00000. */
const tin = text(30)
  .transform((typed) => typed.replace(/[\s.\u2010-\u2015-]/g, ''))
  .pipe(
    z.string().regex(/^\d{9}(\d{3,5})?$/, 'Enter 9 digits and any branch code, such as 123-456-789-00000'),
  )
  .transform((digits) => digits.replace(/^(\d{3})(\d{3})(\d{3})/, '$1-$2-$3-').replace(/-$/, ''));

export const agencyFields = z.object({
  name: requiredText(120),
  tagline: text(150).optional(),
  address: clearable(text(500)),
  phone: clearable(text(100)),
  email: clearable(email),
  website: clearable(website),
  tin: clearable(tin),
  paymentInstructions: clearable(text(2000)),
  billingStatements: z.boolean().optional(),
  billingNotice: requiredText(500).optional(),
});

export const updateAgencyInput = agencyFields.extend({ version });
export type UpdateAgencyInput = z.output<typeof updateAgencyInput>;
