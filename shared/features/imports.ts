import * as z from 'zod';
import { id, text } from '../fields.ts';
import { listInput } from '../lists.ts';
import type { Resource } from '../permissions.ts';

/** What a column can be read as, with its name on screen. */
const CLIENT_FIELDS = {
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

const SERVICE_FIELDS = {
  name: 'Name',
  category: 'Category',
  supplier: 'Supplier',
  price: 'Adult price',
  childPrice: 'Child price',
  currency: 'Currency',
  cost: 'Adult cost',
  childCost: 'Child cost',
  costCurrency: 'Cost currency',
  validFrom: 'Valid from',
  validUntil: 'Valid until',
  passThrough: 'Pass-through',
  notes: 'Description',
  extra: 'Add to description',
  skip: 'Leave out',
} as const;

const SUPPLIER_FIELDS = {
  name: 'Name',
  supplierType: 'Type',
  contact: 'Contact person',
  role: 'Contact’s role',
  email: 'Email',
  phone: 'Phone',
  currency: 'Currency',
  terms: 'Terms',
  commission: 'Commission rate',
  address: 'Address',
  notes: 'Note',
  extra: 'Add to the note',
  skip: 'Leave out',
} as const;

const ALL_FIELDS = { ...CLIENT_FIELDS, ...SERVICE_FIELDS, ...SUPPLIER_FIELDS };
export type ImportField = keyof typeof ALL_FIELDS;
export const importField = z.enum(Object.keys(ALL_FIELDS) as ImportField[]);

export const importKind = z.enum(['clients', 'services', 'suppliers']);
export type ImportKind = z.output<typeof importKind>;

interface Kind {
  noun: string;
  title: string;
  fields: Partial<Record<ImportField, string>>;
  /** Whoever may create in one of these may import. */
  resources: Resource[];
}

export const IMPORT_KINDS: Record<ImportKind, Kind> = {
  clients: { noun: 'client', title: 'Clients', fields: CLIENT_FIELDS, resources: ['crm'] },
  services: { noun: 'service', title: 'Services', fields: SERVICE_FIELDS, resources: ['operations'] },
  suppliers: {
    noun: 'supplier',
    title: 'Suppliers',
    fields: SUPPLIER_FIELDS,
    resources: ['operations', 'finance'],
  },
};

export const listImportsInput = listInput
  .omit({ search: true })
  .extend({ kind: importKind.default('clients') });
export type ListImportsInput = z.output<typeof listImportsInput>;

export const DOLLARS = ['USD', 'SGD', 'HKD', 'AUD', 'CAD'] as const;
export const YENS = ['JPY', 'CNY'] as const;

/** The answers to what a price list can leave in doubt. */
export const ANSWERS = {
  decimal: z.enum(['point', 'comma']).optional(),
  dollar: z.enum(DOLLARS).optional(),
  yen: z.enum(YENS).optional(),
  /** Whether a commission of 0.1 is 0.1% or a tenth. */
  rates: z.enum(['percent', 'fraction']).optional(),
};
export type DecimalMark = NonNullable<z.output<typeof ANSWERS.decimal>>;

export interface Question {
  choice: keyof typeof ANSWERS;
  doubt: string;
  /** Each answer, and what to call it. */
  options: Record<string, string>;
}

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
  ...ANSWERS,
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

/** How a row resembles a record that is already here, or an earlier row. */
export const LIKENESS = {
  before: 'This row has been imported before.',
  repeat: 'This row repeats an earlier one.',
  nameAndEmail: 'Certain duplicate: the same name and email.',
  nameAndPhone: 'Likely duplicate: the same name and phone.',
  nameAndBirthday: 'Likely duplicate: the same name and birthday.',
  email: 'Possible duplicate: the same email.',
  phone: 'Possible duplicate: the same phone.',
  sameName: 'There is already a supplier of this name.',
  sameValues: 'There is already a service with all these values.',
  nameAndDates: 'Likely duplicate: the same name, supplier and dates.',
} as const;
export type Likeness = keyof typeof LIKENESS;

/** How long an import's warnings and its skipped and rejected rows are kept. */
export const IMPORT_DETAIL_DAYS = 30;

export const IMPORT_UPLOAD_PATH = '/files/imports';
export const rejectedRowsPath = (importId: string): string => `${IMPORT_UPLOAD_PATH}/${importId}/rejected`;
