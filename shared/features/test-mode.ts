import * as z from 'zod';
import { type Access, can } from '../permissions.ts';

export const setTestModeInput = z.object({ on: z.boolean() });

/** Whether this person can make any of the five types of record. */
export function mayTest(access: Access): boolean {
  return (['crm:create', 'operations:create', 'finance:create'] as const).some((each) => can(access, each));
}
