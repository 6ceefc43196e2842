import * as z from 'zod';
import { text } from '../fields.ts';

export const MIN_QUERY_LENGTH = 2;
export const MAX_QUERY_LENGTH = 200;

export const globalSearchInput = z.object({ query: text(MAX_QUERY_LENGTH) });
