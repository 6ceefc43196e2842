import * as z from 'zod';
import { text } from './fields.ts';

export const PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 200;

/** What every list takes. Each extends it with its own `sort` names and filters. */
export const listInput = z.object({
  search: text(200).optional(),
  limit: z.int().min(1).max(MAX_PAGE_SIZE, `Ask for at most ${MAX_PAGE_SIZE} at a time`).default(PAGE_SIZE),
  cursor: z.string().max(4000).nullish(),
  order: z.enum(['asc', 'desc']).optional(),
});
export type ListInput = z.output<typeof listInput>;

export interface Page<Item> {
  items: Item[];
  total: number;
  nextCursor: string | null;
}
