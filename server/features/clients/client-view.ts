import type { Prisma } from '#server/platform/db/client.ts';
import type { ClientKind, ClientStatus, Hotness } from '#server/platform/generated/client.ts';
import type { Birthday, Instant } from '#shared/days.ts';
import { PERSON_REF, personRef, type PersonRef } from '../users/user-view.ts';

export const CLIENT_INCLUDE = { owner: PERSON_REF } as const;

export interface ClientView {
  id: string;
  kind: ClientKind;
  name: string;
  email: string | null;
  phone: string | null;
  company: string | null;
  birthday: Birthday | null;
  address: string | null;
  tags: string[];
  status: ClientStatus;
  hotness: Hotness;
  owner: PersonRef | null;
  version: number;
  createdAt: Instant;
}

export function clientView(client: Prisma.ClientGetPayload<{ include: typeof CLIENT_INCLUDE }>): ClientView {
  const { id, kind, name, email, phone, company, address, tags, status, hotness, version } = client;
  return {
    id,
    kind,
    name,
    email,
    phone,
    company,
    address,
    tags,
    status,
    hotness,
    version,
    birthday: client.birthday as Birthday | null,
    owner: client.owner && personRef(client.owner),
    createdAt: client.createdAt.toISOString(),
  };
}

/** A client as other records name them. */
export interface ClientRef {
  id: string;
  name: string;
}

export const CLIENT_REF = { select: { id: true, name: true } } as const;
