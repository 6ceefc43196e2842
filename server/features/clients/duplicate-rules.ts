import { Prisma } from '#server/platform/db/client.ts';
import type { DuplicateKey, DuplicateRule } from '#shared/features/merge.ts';

export const KEY_COLUMNS = {
  name: 'sortName',
  email: 'email',
  phone: 'phone',
  birthday: 'birthday',
} as const satisfies Record<DuplicateKey, Prisma.ClientScalarFieldEnum>;

/** The rule as SQL, between two aliases that have a client's columns. It is null, not false, when a value is missing. */
export function alikeBy(rule: DuplicateRule, one: string, other: string): Prisma.Sql {
  const tests = rule.same.map((key) => `${one}."${KEY_COLUMNS[key]}" = ${other}."${KEY_COLUMNS[key]}"`);
  return Prisma.raw(`(${tests.join(' AND ')})`);
}
