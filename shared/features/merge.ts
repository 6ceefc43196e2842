import * as z from 'zod';
import { id, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';

/** Strongest first. */
export const DUPLICATE_LEVELS = ['certain', 'likely', 'possible'] as const;
export type DuplicateLevel = (typeof DUPLICATE_LEVELS)[number];

export type DuplicateKey = 'name' | 'email' | 'phone' | 'birthday';

export interface DuplicateRule {
  id: 'nameAndEmail' | 'nameAndPhone' | 'nameAndBirthday' | 'email' | 'phone';
  level: DuplicateLevel;
  /** Both clients have these, and they are equal. Names are compared folded. */
  same: readonly DuplicateKey[];
}

/** What makes two clients look alike, strongest first: for the warning, the review and the importer. */
export const DUPLICATE_RULES: readonly DuplicateRule[] = [
  { id: 'nameAndEmail', level: 'certain', same: ['name', 'email'] },
  { id: 'nameAndPhone', level: 'likely', same: ['name', 'phone'] },
  { id: 'nameAndBirthday', level: 'likely', same: ['name', 'birthday'] },
  { id: 'email', level: 'possible', same: ['email'] },
  { id: 'phone', level: 'possible', same: ['phone'] },
];

/** Past this many clients, an email or a phone is an office's, and alone puts nobody up for review. */
export const MAX_SHARERS = 10;
/** The review counts no further. */
export const MAX_COUNTED_PAIRS = 1000;

/** Takes a form as it stands, so nothing here needs to be whole or valid. */
export const lookAlikesInput = z.object({
  name: text(255).nullish(),
  email: text(255).nullish(),
  phone: text(255).nullish(),
  birthday: text(255).nullish(),
  exceptId: id.optional(),
});
export type LookAlikesInput = z.output<typeof lookAlikesInput>;

export const listDuplicatesInput = listInput
  .pick({ limit: true, cursor: true })
  .extend({ level: z.enum(DUPLICATE_LEVELS) });
export type ListDuplicatesInput = z.output<typeof listDuplicatesInput>;

export const pairInput = z
  .object({ ids: z.tuple([id, id]) })
  .refine(({ ids }) => ids[0] !== ids[1], { path: ['ids'], error: 'Choose two different clients' });

/** What a merge lets the user pick, with its label. */
export const MERGE_FIELDS = {
  name: 'Name',
  kind: 'Type',
  email: 'Email',
  phone: 'Phone',
  company: 'Company',
  birthday: 'Birthday',
  address: 'Address',
  status: 'Status',
  hotness: 'Hotness',
  ownerId: 'Owner',
  source: 'Source',
  preferences: 'Preferences',
  marketingConsent: 'Marketing',
  followUpDate: 'Follow-up',
  billingName: 'Billing name',
  billingAddress: 'Billing address',
  billingEmail: 'Billing email',
  tin: 'TIN',
  paymentTermsDays: 'Payment terms',
} as const;
export type MergeField = keyof typeof MERGE_FIELDS;

const side = z.enum(['keep', 'merge']);
export type Side = z.output<typeof side>;

export const mergeInput = z
  .object({
    keepId: id,
    mergeId: id,
    /** Whose value a field takes. Left out, the kept client's, unless that is empty. */
    picks: z.partialRecord(z.enum(Object.keys(MERGE_FIELDS) as MergeField[]), side).optional(),
    /** Of the clients as the user saw them when picking. */
    versions: z.object({ keep: version, merge: version }).optional(),
  })
  .refine(({ keepId, mergeId }) => keepId !== mergeId, {
    path: ['mergeId'],
    error: 'Choose two different clients',
  });
export type MergeInput = z.output<typeof mergeInput>;

export const DUPLICATES_PATH = '/clients/duplicates';
export const mergePath = (keepId: string, mergeId: string): string => `/clients/${keepId}/merge/${mergeId}`;
