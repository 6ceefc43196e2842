import { BILLING_SEARCHABLES } from './billing-types.ts';
import { BOOKS_SEARCHABLES } from './books-types.ts';
import { searchableCampaigns } from './campaigns.ts';
import { CATALOGUE_SEARCHABLES } from './catalogue-types.ts';
import { searchableDocuments } from './documents.ts';
import { searchableEmails } from './emails.ts';
import { searchableMembers } from './members.ts';
import { OPERATIONS_SEARCHABLES } from './operations-types.ts';
import { PEOPLE_SEARCHABLES } from './people-types.ts';
import { SALES_SEARCHABLES } from './sales-types.ts';
import type { Searchable } from './searchable.ts';

/** What global search looks through, in the order shown. A feature joins by one entry. */
export const SEARCHABLES: Searchable[] = [
  ...PEOPLE_SEARCHABLES,
  ...SALES_SEARCHABLES,
  ...BILLING_SEARCHABLES,
  ...BOOKS_SEARCHABLES,
  ...OPERATIONS_SEARCHABLES,
  searchableEmails,
  searchableCampaigns,
  searchableMembers,
  searchableDocuments,
  ...CATALOGUE_SEARCHABLES,
];
