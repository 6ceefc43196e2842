import { Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatInstant } from '#shared/days.ts';
import { aliasInput } from '#shared/features/google.ts';
import { plural } from '#shared/text.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan, useViewer } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Row } from '#web/ui/rows.tsx';
import { toast } from '#web/ui/toast.ts';
import { connectInPopup } from '../google/google-popup.ts';
import { GrantBadge } from '../google/grant-badge.tsx';

type Alias = RouterOutputs['gmail']['aliases'][number];

function AliasDialog({ alias, onClose }: { alias?: Alias; onClose: () => void }): ReactNode {
  const viewer = useViewer();
  const save = trpc.gmail.saveAlias.useMutation();
  const form = useActionForm({
    schema: aliasInput,
    defaultValues: { address: alias?.address ?? viewer.email, name: alias?.name ?? viewer.name },
    submit: (values) => save.mutateAsync(values),
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={alias ? alias.address : 'Add a Gmail address'}
      submitLabel={alias ? 'Save' : 'Add address'}
      onClose={onClose}
    >
      {!alias && (
        <TextField
          control={form.control}
          name="address"
          label="Address"
          type="email"
          hint="Your Google account’s own, or one that it can send mail as."
        />
      )}
      <TextField control={form.control} name="name" label="Name that clients see" />
    </FormDialog>
  );
}

function AliasState({ alias: { name, grant, sync, waiting } }: { alias: Alias }): ReactNode {
  if (!grant) return 'Sign in to Google to start using it.';
  if (grant.status === 'reconnect')
    return `No mail comes or goes until you reconnect.${waiting > 0 ? ` ${plural(waiting, 'email')} waiting.` : ''}`;
  const problem = grant.problem ?? sync?.problem;
  return (
    <>
      {name} · {sync?.syncedAt ? `Checked ${formatInstant(sync.syncedAt)}` : 'Reading the last 30 days'}
      {problem && <Text color="fg.error">{problem} Lakbay will try again.</Text>}
      {sync && sync.unreadable > 0 && <Text>{plural(sync.unreadable, 'message')} could not be read.</Text>}
    </>
  );
}

export function AliasRow({ alias }: { alias: Alias }): ReactNode {
  const { id, address, grant, waiting } = alias;
  const mayWrite = useCan()('emails:create');
  const [isRenaming, setRenaming] = useState(false);
  const remove = trpc.gmail.removeAlias.useMutation();
  const sync = trpc.gmail.syncNow.useMutation({ onSuccess: () => toast.success('Checking for new mail') });
  const isConnected = grant?.status === 'connected';

  const connect = (): Promise<void> => connectInPopup(() => trpcClient.gmail.connect.mutate({ id }));
  const askToDisconnect = (): Promise<boolean> =>
    confirm({
      title: `Disconnect ${address}?`,
      message: `Lakbay stops sending from it and reading it. The emails already here stay.${waiting > 0 ? ` ${plural(waiting, 'email')} still waiting will fail.` : ''}`,
      confirmLabel: 'Disconnect',
      danger: true,
      run: () => remove.mutateAsync({ id }),
    });

  return (
    <Row title={address} badge={<GrantBadge grant={grant} />} detail={<AliasState alias={alias} />}>
      {mayWrite && isConnected && (
        <ActionButton action={{ label: 'Check now', run: () => sync.mutateAsync({ id }) }} />
      )}
      {mayWrite && !isConnected && (
        <ActionButton variant="solid" action={{ label: grant ? 'Reconnect' : 'Connect', run: connect }} />
      )}
      <ActionMenu
        label={`More for ${address}`}
        actions={[
          mayWrite && { label: 'Change name', run: () => setRenaming(true) },
          grant
            ? { label: 'Disconnect', danger: true, run: askToDisconnect }
            : { label: 'Remove', run: () => remove.mutateAsync({ id }) },
        ]}
      />
      {isRenaming && <AliasDialog alias={alias} onClose={() => setRenaming(false)} />}
    </Row>
  );
}

export function AddAliasRow({ isSetUp }: { isSetUp: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!isSetUp) return <Row title="Gmail" detail="An administrator can set up Google under Settings." />;
  return (
    <Row
      title="Gmail"
      detail="Send from your own address. Your mail with clients is shared with the team, and the rest stays private."
    >
      <ActionButton action={{ label: 'Add an address', icon: Plus, run: () => setOpen(true) }} />
      {isOpen && <AliasDialog onClose={() => setOpen(false)} />}
    </Row>
  );
}
