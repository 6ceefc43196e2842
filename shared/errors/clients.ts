import type { Refusals } from './refusals.ts';

export const clientsErrors = {
  ALREADY_MERGED: ['CONFLICT', 'That client has already been merged into another. Open them to see which.'],
  MERGE_OUTDATED: [
    'CONFLICT',
    'Someone changed one of these clients a moment ago, so nothing was merged. Check the values again.',
  ],
  CLIENT_BUSY: ['CONFLICT', 'Someone else is working on this client, so nothing was changed. Try again.'],
  OPEN_BUSINESS: ['CONFLICT', '{name} cannot be {act} yet: {reasons}. Settle that first.'],
  PASSPORT_HIDDEN: [
    'FORBIDDEN',
    'Only someone who may see passport numbers can replace or remove one. Ask a manager.',
  ],
  LIST_NAME_TAKEN: ['CONFLICT', 'You already have a list with that name. Choose another.'],
  TOO_MANY_LISTS: ['CONFLICT', 'You have {limit} saved lists, which is the limit. Delete one first.'],
  TOO_MANY_TAGS: ['BAD_REQUEST', '{name} would have more than {limit} tags. Remove some of theirs first.'],
  ENQUIRY_MOVED: [
    'CONFLICT',
    'This enquiry has moved to {stage} in the meantime. Move it from there if you still want to.',
  ],
} as const satisfies Refusals;
