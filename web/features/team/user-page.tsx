import { ArrowRightLeft, Pencil, UserCheck, UserX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { formatDay, manilaDay } from '#shared/days.ts';
import { trpc } from '#web/app/trpc.ts';
import { useViewer } from '#web/app/viewer.ts';
import { Initials } from '#web/ui/initials.tsx';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { useAccountActions } from '../accounts/account-actions.tsx';
import { HandoverDialog } from './handover-dialog.tsx';
import { MemberAccess } from './member-access.tsx';
import { lastSignIn, type Member, MemberStatus, roleNames } from './member-labels.tsx';
import { RolesDialog } from './roles-dialog.tsx';

function UserRecord({ member }: { member: Member }): ReactNode {
  const { id, name, deactivatedAt } = member;
  const isSelf = useViewer().id === id;
  const accountActions = useAccountActions();
  const reactivation = trpc.users.reactivate.useMutation();
  const counts = trpc.users.openWork.useQuery({ id }).data?.counts;
  const [dialog, setDialog] = useState<'roles' | 'hand over' | 'deactivate'>();
  const close = (): void => setDialog(undefined);

  async function reactivate(): Promise<void> {
    await reactivation.mutateAsync({ id });
    toast.success(`${name} can sign in again`);
  }

  return (
    <>
      <RecordPage
        title={name}
        subtitle={isSelf ? `${member.email} (you)` : member.email}
        mark={<Initials name={name} size="lg" />}
        status={<MemberStatus member={member} />}
        back={{ to: '/admin?tab=users', label: 'Users' }}
        primaryAction={deactivatedAt && { label: 'Reactivate', icon: UserCheck, run: reactivate }}
        secondaryAction={{ label: 'Change roles', icon: Pencil, run: () => setDialog('roles') }}
        menuActions={[
          ...(deactivatedAt ? [] : accountActions(member)),
          Boolean(counts?.length) && {
            label: 'Hand over records',
            icon: ArrowRightLeft,
            run: () => setDialog('hand over'),
          },
          !deactivatedAt &&
            !isSelf && { label: 'Deactivate', icon: UserX, danger: true, run: () => setDialog('deactivate') },
        ]}
        notice={
          deactivatedAt && (
            <ReadOnlyNotice>
              Deactivated on {formatDay(manilaDay(deactivatedAt))}. They cannot sign in, and their name stays
              on what they did.
            </ReadOnlyNotice>
          )
        }
        facts={[
          { label: 'Roles', value: roleNames(member) },
          { label: 'Last sign-in', value: lastSignIn(member) },
          { label: 'Joined', value: formatDay(manilaDay(member.createdAt)) },
          { label: 'Looks after', value: counts?.join('\n') },
        ]}
      >
        <Section title="What their roles allow">
          <MemberAccess roles={member.roles} />
        </Section>
      </RecordPage>
      {dialog === 'roles' && <RolesDialog member={member} isSelf={isSelf} onClose={close} />}
      {dialog && dialog !== 'roles' && (
        <HandoverDialog member={member} deactivating={dialog === 'deactivate'} onClose={close} />
      )}
    </>
  );
}

export function UserPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={trpc.users.get.useQuery({ id })} skeleton={<RecordSkeleton />}>
      {(member) => <UserRecord member={member} />}
    </Loaded>
  );
}
