import type { Context } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import type { User } from '#server/platform/generated/client.ts';
import { NEWEST_FIRST, readPage, type Sort } from '#server/platform/paging.ts';
import type { Instant } from '#shared/days.ts';
import type { DirectoryInput, ListUsersInput } from '#shared/features/team.ts';
import type { Page } from '#shared/lists.ts';
import { fold, fullName } from '#shared/text.ts';
import { usersWho } from '../users/recipients.ts';
import { PERSON_REF, personRef, type PersonRef, userView, type UserView } from '../users/user-view.ts';

export interface MemberView extends UserView {
  status: 'active' | 'deactivated';
  deactivatedAt: Instant | null;
  lastSignInAt: Instant | null;
  createdAt: Instant;
  version: number;
}

const SORTS: Record<ListUsersInput['sort'], Sort<'firstName' | 'createdAt'>> = {
  name: { field: 'firstName', type: 'text', order: 'asc' },
  created: NEWEST_FIRST,
};

export function memberView(user: User): MemberView {
  return {
    ...userView(user),
    status: user.deactivatedAt ? 'deactivated' : 'active',
    deactivatedAt: user.deactivatedAt?.toISOString() ?? null,
    lastSignInAt: user.lastSignInAt?.toISOString() ?? null,
    createdAt: user.createdAt.toISOString(),
    version: user.version,
  };
}

// A team is dozens of people, so names are folded here and need no search column.
function matches(text: string, search = ''): boolean {
  const folded = fold(text);
  return fold(search)
    .split(' ')
    .every((word) => folded.includes(word));
}

async function idsMatching(ctx: Context, search: string): Promise<string[]> {
  const users = await ctx.db.user.findMany(PERSON_REF);
  return users.filter((user) => matches(`${fullName(user)} ${user.email}`, search)).map(({ id }) => id);
}

export async function requireUser(ctx: Context, id: string): Promise<User> {
  return found(await ctx.db.user.findUnique({ where: { id } }), 'user');
}

export async function getUser(ctx: Context, id: string): Promise<MemberView> {
  return memberView(await requireUser(ctx, id));
}

export async function listUsers(ctx: Context, input: ListUsersInput): Promise<Page<MemberView>> {
  const { search, status, role } = input;
  const where = {
    id: search ? { in: await idsMatching(ctx, search) } : undefined,
    deactivatedAt: status && (status === 'active' ? null : { not: null }),
    roles: role && { has: role },
  };
  return readPage(input, {
    sort: SORTS[input.sort],
    where: [where],
    find: (query) => ctx.db.user.findMany(query),
    count: (query) => ctx.db.user.count(query),
    view: memberView,
  });
}

/** Active colleagues, by name and nothing else. */
export async function readDirectory(ctx: Context, { search, needs }: DirectoryInput): Promise<PersonRef[]> {
  const holders: string[][] = [];
  for (const permission of new Set(needs)) holders.push(await usersWho(ctx, permission));
  const users = await ctx.db.user.findMany({ ...PERSON_REF, where: { deactivatedAt: null } });
  return users
    .map(personRef)
    .filter(({ id, name }) => matches(name, search) && holders.every((ids) => ids.includes(id)))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
