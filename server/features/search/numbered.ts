import { type Context, testFlag } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import type { Currency } from '#shared/currency.ts';
import { OWN_OR_CLIENTS } from '../clients/client-search.ts';
import { BY_CLIENT, BY_NUMBER } from './candidates.ts';
import { type Hit, joined } from './searchable.ts';

/** A numbered record goes by its number, and by its client's name. */
export const NUMBERED = { ...OWN_OR_CLIENTS, names: [BY_NUMBER, BY_CLIENT] };

export const CLIENT_NAME = { select: { name: true } } as const;
export const NUMBERED_ROW = { id: true, number: true, currency: true, client: CLIENT_NAME } as const;

interface NumberedRow {
  id: string;
  number: string;
  client: { name: string };
  currency: Currency;
}

export function numberedHit(url: string, row: NumberedRow, amount: bigint, about?: string | null): Hit {
  return {
    id: row.id,
    title: row.number,
    subtitle: joined(row.client.name, about),
    money: { amount: Number(amount), currency: row.currency },
    url,
  };
}

/** In test mode, every real record is out of view. */
export function inTestMode(ctx: Context): Prisma.Sql[] {
  const userId = testFlag(ctx);
  return userId ? [Prisma.sql`r."testUserId" = ${userId}::uuid`] : [];
}
