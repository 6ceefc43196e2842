import * as z from 'zod';
import { id } from '../fields.ts';
import { type Access, can, type Permission } from '../permissions.ts';

const SEES_EVERYTHING: Permission[] = [
  'crm:view',
  'operations:view',
  'finance:view',
  'marketing:view',
  'emails:view',
  'passports:view',
  'export:view',
];

/** The download leaves nothing out, so it is for those who may see all of it: by default, admins and managers. */
export function mayDownloadClientData(access: Access): boolean {
  return SEES_EVERYTHING.every((permission) => can(access, permission));
}

export const clientDataPath = (clientId: string): string => `/files/clients/${clientId}/data`;

export const erasureInput = z.object({ type: z.enum(['client', 'traveller']), id });
export type ErasureInput = z.output<typeof erasureInput>;

export const erasurePath = (type: ErasureInput['type'], id: string): string => `/${type}s/${id}/erase`;
