import type { Prisma } from '#server/platform/db/client.ts';
import type {
  ClientKind,
  ClientStatus,
  Hotness,
  MarketingConsent,
} from '#server/platform/generated/client.ts';
import { type Birthday, dateToDay, type Day, type Instant } from '#shared/days.ts';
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
  source: string | null;
  preferences: string | null;
  marketingConsent: MarketingConsent;
  consentChangedAt: Instant | null;
  followUp: { date: Day; note: string | null } | null;
  lastContactAt: Instant | null;
  billingName: string | null;
  billingAddress: string | null;
  billingEmail: string | null;
  tin: string | null;
  paymentTermsDays: number | null;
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
    source: client.source,
    preferences: client.preferences,
    marketingConsent: client.marketingConsent,
    consentChangedAt: client.consentChangedAt?.toISOString() ?? null,
    followUp: client.followUpDate && { date: dateToDay(client.followUpDate), note: client.followUpNote },
    lastContactAt: client.lastContactAt?.toISOString() ?? null,
    billingName: client.billingName,
    billingAddress: client.billingAddress,
    billingEmail: client.billingEmail,
    tin: client.tin,
    paymentTermsDays: client.paymentTermsDays,
    createdAt: client.createdAt.toISOString(),
  };
}

/** A client as other records name them. */
export interface ClientRef {
  id: string;
  name: string;
}

export const CLIENT_REF = { select: { id: true, name: true } } as const;
