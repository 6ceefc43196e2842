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

/** The lists that a preview and a result are divided into. A flagged or warned row is imported too. */
export const ROW_GROUPS = ['imported', 'flagged', 'warned', 'skipped', 'rejected', 'kept'] as const;
export type RowGroup = (typeof ROW_GROUPS)[number];

export const importRowsInput = z.object({
  id,
  group: z.enum(ROW_GROUPS),
  /** The number of the last row already seen. */
  cursor: z.int().min(0).max(2_147_483_647).nullish(),
});
export type ImportRowsInput = z.output<typeof importRowsInput>;

/** How a row resembles a client who is already here, or an earlier row. */
export const LIKENESS = {
  before: 'This row has been imported before.',
  repeat: 'This row repeats an earlier one.',
  nameAndEmail: 'Certain duplicate: the same name and email.',
  nameAndPhone: 'Likely duplicate: the same name and phone.',
  nameAndBirthday: 'Likely duplicate: the same name and birthday.',
  email: 'Possible duplicate: the same email.',
  phone: 'Possible duplicate: the same phone.',
} as const;
export type Likeness = keyof typeof LIKENESS;

/** How long an import's warnings and its skipped and rejected rows are kept. */
export const IMPORT_DETAIL_DAYS = 30;

export const IMPORT_UPLOAD_PATH = '/files/imports';
export const rejectedRowsPath = (importId: string): string => `${IMPORT_UPLOAD_PATH}/${importId}/rejected`;
