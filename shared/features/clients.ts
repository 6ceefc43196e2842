import * as z from 'zod';
import { birthday, clearable, email, id, requiredText, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';

export const CLIENT_KINDS = ['person', 'company'] as const;
export const CLIENT_STATUSES = ['lead', 'active', 'inactive'] as const;
export const HOTNESS = ['hot', 'warm', 'cold'] as const;

export const createClientInput = z.object({
  name: requiredText(200),
  kind: z.enum(CLIENT_KINDS).optional(),
  email: clearable(email),
  phone: clearable(text(60).regex(/\d/, 'A phone number needs digits')),
  company: clearable(text(200)),
  birthday: clearable(birthday),
  address: clearable(text(500)),
  status: z.enum(CLIENT_STATUSES).optional(),
  hotness: z.enum(HOTNESS).optional(),
});
export type CreateClientInput = z.output<typeof createClientInput>;

export const updateClientInput = createClientInput.partial().extend({ id, version });
export type UpdateClientInput = z.output<typeof updateClientInput>;

export const listClientsInput = listInput.extend({
  sort: z.enum(['name', 'created']).default('name'),
  status: z.enum(CLIENT_STATUSES).optional(),
  hotness: z.enum(HOTNESS).optional(),
});
export type ListClientsInput = z.output<typeof listClientsInput>;

export const addNoteInput = z.object({ clientId: id, body: requiredText(10_000) });
export type AddNoteInput = z.output<typeof addNoteInput>;
