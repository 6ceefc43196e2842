import * as z from 'zod';
import { createClientInput } from '#shared/features/clients.ts';
import { formatPhone } from '#shared/text.ts';
import type { Client } from './client-labels.tsx';

export const clientForm = createClientInput.extend({
  paymentTermsDays: z
    .string()
    .nullable()
    .transform((typed): number | null | undefined => (typed === null ? null : Number(typed)))
    .pipe(createClientInput.shape.paymentTermsDays),
});
export type ClientValues = z.input<typeof clientForm>;

export const BLANK_CLIENT: ClientValues = {
  name: '',
  kind: 'person',
  email: '',
  phone: '',
  company: '',
  birthday: null,
  address: '',
  status: 'lead',
  hotness: 'warm',
  ownerId: null,
  tags: [],
  source: '',
  preferences: '',
  marketingConsent: 'not_asked',
  billingName: '',
  billingAddress: '',
  billingEmail: '',
  tin: '',
  paymentTermsDays: null,
};

export function valuesOf(client: Client): ClientValues {
  const { name, kind, birthday, status, hotness, tags, marketingConsent } = client;
  return {
    name,
    kind,
    email: client.email ?? '',
    phone: formatPhone(client.phone),
    company: client.company ?? '',
    birthday,
    address: client.address ?? '',
    status,
    hotness,
    ownerId: client.owner?.id ?? null,
    tags,
    source: client.source ?? '',
    preferences: client.preferences ?? '',
    marketingConsent,
    billingName: client.billingName ?? '',
    billingAddress: client.billingAddress ?? '',
    billingEmail: client.billingEmail ?? '',
    tin: client.tin ?? '',
    paymentTermsDays: client.paymentTermsDays?.toString() ?? null,
  };
}
