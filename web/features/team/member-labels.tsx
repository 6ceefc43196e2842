import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import { type Role, ROLES } from '#shared/permissions.ts';
import { displayName } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { StatusBadge } from '#web/ui/status-badge.tsx';

export type Member = RouterOutputs['users']['get'];

export const ROLE_LABELS = Object.fromEntries(ROLES.map((role) => [role, displayName(role)])) as Record<
  Role,
  string
>;

export const STATUS_LABELS = { active: 'Active', deactivated: 'Deactivated' };

export function roleNames({ roles }: Member): string {
  return roles.map((role) => ROLE_LABELS[role]).join(', ');
}

export function lastSignIn({ lastSignInAt }: Member): string {
  return lastSignInAt ? formatInstant(lastSignInAt) : 'Never';
}

export function MemberStatus({ member: { status } }: { member: Member }): ReactNode {
  return (
    <StatusBadge tone={status === 'active' ? 'success' : 'neutral'}>{STATUS_LABELS[status]}</StatusBadge>
  );
}
