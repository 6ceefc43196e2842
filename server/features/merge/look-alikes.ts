import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { Birthday, Instant } from '#shared/days.ts';
import { DUPLICATE_RULES, type DuplicateRule, type LookAlikesInput } from '#shared/features/merge.ts';
import { normalisePhone } from '#shared/phones.ts';
import { fold } from '#shared/text.ts';
import { KEY_COLUMNS } from '../clients/duplicate-rules.ts';
import { visibleClients } from '../clients/read-clients.ts';

const MAX_WARNINGS = 3;

export const CARD_SELECT = {
  id: true,
  name: true,
  email: true,
  phone: true,
  company: true,
  birthday: true,
  createdAt: true,
} as const;

/** Enough of a client to tell them from another. */
export interface ClientCard {
  id: string;
  name: string;
  email: string | null;
  phone: string | null;
  company: string | null;
  birthday: Birthday | null;
  createdAt: Instant;
}

export function clientCard(client: Prisma.ClientGetPayload<{ select: typeof CARD_SELECT }>): ClientCard {
  const { id, name, email, phone, company } = client;
  const birthday = client.birthday as Birthday | null;
  return { id, name, email, phone, company, birthday, createdAt: client.createdAt.toISOString() };
}

export type Likeness = Pick<DuplicateRule, 'level' | 'same'>;

function apartFrom(id: string): Prisma.ClientWhereInput {
  return {
    id: { not: id },
    unlikeLater: { none: { secondId: id } },
    unlikeEarlier: { none: { firstId: id } },
  };
}

/** The clients who resemble what is being typed, most alike first. */
export async function findLookAlikes(
  ctx: Context,
  input: LookAlikesInput,
): Promise<(Likeness & { client: ClientCard })[]> {
  const typed = {
    name: fold(input.name ?? ''),
    email: input.email?.toLowerCase(),
    phone: normalisePhone(input.phone ?? ''),
    birthday: input.birthday,
  };
  const found: (Likeness & { client: ClientCard })[] = [];
  for (const { level, same } of DUPLICATE_RULES) {
    if (found.length === MAX_WARNINGS || !same.every((key) => typed[key])) continue;
    const clients = await ctx.db.client.findMany({
      where: {
        AND: [
          visibleClients(),
          input.exceptId ? apartFrom(input.exceptId) : {},
          { id: { notIn: found.map(({ client }) => client.id) } },
          ...same.map((key) => ({ [KEY_COLUMNS[key]]: typed[key] })),
        ],
      },
      select: CARD_SELECT,
      take: MAX_WARNINGS - found.length,
    });
    found.push(...clients.map((client) => ({ level, same, client: clientCard(client) })));
  }
  return found;
}
