import type { User } from '#server/platform/generated/client.ts';
import type { Role } from '#shared/permissions.ts';
import { fullName } from '#shared/text.ts';

export interface UserView {
  id: string;
  email: string;
  firstName: string;
  lastName: string;
  name: string;
  roles: Role[];
}

export function userView(user: User): UserView {
  const { id, email, firstName, lastName, roles } = user;
  return { id, email, firstName, lastName, name: fullName(user), roles };
}

/** A user as other records name them: an owner, an author. */
export interface PersonRef {
  id: string;
  name: string;
}

export const PERSON_REF = { select: { id: true, firstName: true, lastName: true, email: true } } as const;

export function personRef(user: Pick<User, keyof typeof PERSON_REF.select>): PersonRef {
  return { id: user.id, name: fullName(user) };
}
