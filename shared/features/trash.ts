import * as z from 'zod';
import { id } from '../fields.ts';
import { listInput } from '../lists.ts';

const type = z.enum([
  'client',
  'traveller',
  'enquiry',
  'quote',
  'service',
  'package',
  'supplier',
  'document',
  'contract',
  'trip',
  'task',
  'event',
]);
export type TrashType = z.output<typeof type>;

export const listTrashInput = listInput.extend({ type });

export const restoreInput = z.object({ type, id });
