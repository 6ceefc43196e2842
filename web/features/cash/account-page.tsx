import { Archive, ArchiveRestore, ArrowLeftRight, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { booksLink } from '#shared/features/cash.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { type Account, AccountDialog, methodNames } from './account-dialog.tsx';
import { Movements } from './movements.tsx';
import { TransferDialog } from './transfer-dialog.tsx';

function AccountRecord({ account }: { account: Account }): ReactNode {
  const { id, name, retired, balance } = account;
  const can = useCan();
  const [dialog, setDialog] = useState<'edit' | 'transfer'>();
  const close = (): void => setDialog(undefined);
  const retire = trpc.cashAccounts.retire.useMutation();
  const restore = trpc.cashAccounts.restore.useMutation();

  return (
    <RecordPage
      back={{ to: booksLink('accounts'), label: 'Accounts' }}
      title={name}
      status={retired && <StatusBadge tone="neutral">Retired</StatusBadge>}
      primaryAction={
        !retired &&
        can('finance:create') && { label: 'Transfer', icon: ArrowLeftRight, run: () => setDialog('transfer') }
      }
      secondaryAction={can('finance:edit') && { label: 'Edit', icon: Pencil, run: () => setDialog('edit') }}
      menuActions={[
        can('finance:edit') &&
          (retired
            ? { label: 'Bring back', icon: ArchiveRestore, run: () => restore.mutateAsync({ id }) }
            : { label: 'Retire', icon: Archive, run: () => retire.mutateAsync({ id }) }),
      ]}
      facts={[
        { label: 'Balance', value: <MoneyText strong amount={balance} /> },
        { label: 'Receives', value: methodNames(account) },
      ]}
    >
      <Movements id={id} />
      {dialog === 'edit' && <AccountDialog account={account} onClose={close} />}
      {dialog === 'transfer' && <TransferDialog from={id} onClose={close} />}
    </RecordPage>
  );
}

export function AccountPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.cashAccounts.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(account) => <AccountRecord key={id} account={account} />}
    </Loaded>
  );
}
