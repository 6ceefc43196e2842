import * as z from 'zod';
import { id, requiredText, text } from '../fields.ts';
import { listInput } from '../lists.ts';
import { CLIENT_STATUSES, clientTags, HOTNESS } from './clients.ts';
import { HEALTH_BANDS } from './health.ts';

export const SMART_LISTS = [
  'hot',
  'warm',
  'cold',
  'new_this_month',
  'no_contact',
  'follow_up_due',
  'birthday',
  'open_quote',
  'quote_expiring',
  'awaiting_signature',
  'departing',
  'travelling',
  'just_back',
  'overdue_balance',
  'passport_expiring',
  'vip',
  'lost',
] as const;
export type SmartList = (typeof SMART_LISTS)[number];

/** Being on one of these says what a client has paid or owes. */
export const FINANCE_LISTS: readonly SmartList[] = ['overdue_balance', 'vip'];

const owner = z.union([z.enum(['me', 'none']), id], 'Choose a colleague, “me” or “none”');

const narrowing = {
  list: z.enum(SMART_LISTS).optional(),
  status: z.enum(CLIENT_STATUSES).optional(),
  hotness: z.enum(HOTNESS).optional(),
  tag: text(200).optional(),
  owner: owner.optional(),
  health: z.enum(HEALTH_BANDS).optional(),
};
const sort = z.enum(['name', 'created', 'health']);

export const listClientsInput = listInput.extend({ ...narrowing, sort: sort.default('name') });
export type ListClientsInput = z.output<typeof listClientsInput>;

export const countListsInput = listClientsInput.pick({ owner: true });
export type CountListsInput = z.output<typeof countListsInput>;

export const savedFilter = listInput
  .pick({ search: true, order: true })
  .extend({ ...narrowing, sort: sort.optional() });
export type SavedFilter = z.output<typeof savedFilter>;

export const savedListName = z.object({ name: requiredText(60) });
export const saveListInput = savedListName.extend({ filter: savedFilter });
export type SaveListInput = z.output<typeof saveListInput>;
export const renameListInput = savedListName.extend({ id });
export type RenameListInput = z.output<typeof renameListInput>;

const ids = z.array(id).min(1, 'Select a client').max(1000, 'Change at most 1,000 clients at a time');

export const tagChoice = z.object({
  change: z.enum(['add', 'remove']),
  tags: clientTags.refine((tags) => tags.length > 0, 'Enter a tag'),
});
export const tagClientsInput = tagChoice.extend({ ids });
export type TagClientsInput = z.output<typeof tagClientsInput>;

export const assignClientsInput = z.object({ ids, ownerId: id.nullable() });
export type AssignClientsInput = z.output<typeof assignClientsInput>;

export const rateClientsInput = z.object({ ids, hotness: z.enum(HOTNESS) });
export type RateClientsInput = z.output<typeof rateClientsInput>;
