import { Flex, Span, Stack } from '@chakra-ui/react';
import { UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, manilaDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { Initials } from '#web/ui/initials.tsx';
import type { Column } from '#web/ui/list/list-table.tsx';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { InviteDialog } from '../accounts/invite-dialog.tsx';
import { PendingInvitations } from '../accounts/pending-invitations.tsx';
import {
  lastSignIn,
  type Member,
  MemberStatus,
  ROLE_LABELS,
  roleNames,
  STATUS_LABELS,
} from './member-labels.tsx';

const COLUMNS: Column<Member, 'name' | 'created'>[] = [
  {
    header: 'Name',
    sort: 'name',
    cell: ({ name }) => (
      <Flex as="span" align="center" gap="2">
        <Initials name={name} size="sm" />
        <Span truncate>{name}</Span>
      </Flex>
    ),
  },
  { header: 'Email', muted: true, cell: ({ email }) => email },
  { header: 'Roles', cell: roleNames },
  { header: 'Status', width: 120, cell: (member) => <MemberStatus member={member} /> },
  { header: 'Last sign-in', muted: true, width: 160, secondary: true, cell: lastSignIn },
  {
    header: 'Joined',
    sort: 'created',
    muted: true,
    width: 114,
    secondary: true,
    cell: ({ createdAt }) => formatDay(manilaDay(createdAt)),
  },
];

export function UserList(): ReactNode {
  const invite = useCreateAction();
  const state = useListState({
    sorts: { name: 'asc', created: 'desc' },
    filters: {
      status: { label: 'Status', options: STATUS_LABELS },
      role: { label: 'Role', options: ROLE_LABELS },
    },
  });
  const query = trpc.users.list.useInfiniteQuery(state.input, PAGED);

  return (
    <Stack gap="4">
      <List
        noun={['user', 'users']}
        state={state}
        query={query}
        columns={COLUMNS}
        href={({ id }) => linkTo.user(id)}
        phoneRow={(member) => ({
          title: member.name,
          subtitle: roleNames(member),
          status: <MemberStatus member={member} />,
        })}
        firstUse={{ icon: Users, message: 'Invite your colleagues by email.' }}
        primaryAction={{ label: 'Invite', icon: UserPlus, run: invite.open }}
      />
      <PendingInvitations />
      {invite.isOpen && <InviteDialog onClose={invite.close} />}
    </Stack>
  );
}
