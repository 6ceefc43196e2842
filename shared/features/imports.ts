import * as z from 'zod';
import { id, text } from '../fields.ts';

/** What a column can be read as, with its name on screen. */
export const IMPORT_FIELDS = {
  name: 'Full name',
  firstName: 'First name',
  middleName: 'Middle name',
  lastName: 'Last name',
  suffix: 'Suffix (Jr., III)',
  email: 'Email',
  phone: 'Phone',
  company: 'Company',
  birthday: 'Birthday',
  birthYear: 'Birth year',
  birthMonth: 'Birth month',
  birthDay: 'Birth day of month',
  address: 'Address',
  tags: 'Tags',
  notes: 'Note',
  extra: 'Add to the note',
  skip: 'Leave out',
} as const;
export type ImportField = keyof typeof IMPORT_FIELDS;
export const importField = z.enum(Object.keys(IMPORT_FIELDS) as ImportField[]);

export const dateOrder = z.enum(['dmy', 'mdy']);
export type DateOrder = z.output<typeof dateOrder>;

/** A person's corrections. Whatever is left out is worked out from the file. */
export const importChoices = z.object({
  sheet: text(200).optional(),
  /** 0 when the file has no headings. */
  headerRow: z.int().min(0).max(1_048_576).optional(),
  /** By the column's position, counted from 0. */
  fields: z.record(z.string().regex(/^\d{1,3}$/), importField).optional(),
  dateOrder: dateOrder.optional(),
});
export type ImportChoices = z.output<typeof importChoices>;

export const importWithChoices = z.object({ id, choices: importChoices.default({}) });
export type ImportWithChoices = z.output<typeof importWithChoices>;

export interface RowNote {
  row: number;
  reason: string;
}
