import { List, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { handOverInput } from '#shared/features/team.ts';
import { trpc } from '#web/app/trpc.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { UserPicker } from '../users/user-picker.tsx';
import type { Member } from './member-labels.tsx';

interface Props {
  member: Member;
  deactivating: boolean;
  onClose: () => void;
}

export function HandoverDialog({ member: { id, name }, deactivating, onClose }: Props): ReactNode {
  const openWork = trpc.users.openWork.useQuery({ id });
  // A refusal may mean that they have taken on work since the counts were read.
  const recount = { onError: () => void openWork.refetch() };
  const deactivate = trpc.users.deactivate.useMutation(recount);
  const handOver = trpc.users.handOver.useMutation(recount);
  const form = useActionForm({
    schema: handOverInput,
    defaultValues: { id, successorId: undefined },
    submit: (input): Promise<unknown> => (deactivating ? deactivate : handOver).mutateAsync(input),
    onSaved: () => {
      toast.success(deactivating ? `${name} deactivated` : 'Records handed over');
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      title={deactivating ? `Deactivate ${name}?` : `Hand over from ${name}`}
      description={
        deactivating &&
        'They are signed out everywhere at once, and their links stop working. You can reactivate them later.'
      }
      submitLabel={deactivating ? 'Deactivate' : 'Hand over'}
      onClose={onClose}
    >
      <Loaded query={openWork} skeleton={<LoadingState rows={3} />}>
        {({ counts, needs }) =>
          counts.length === 0 ? (
            <Text>They have no open records to hand over.</Text>
          ) : (
            <>
              <List.Root
                aria-label="Records to hand over"
                py="2.5"
                ps="8"
                gap="1"
                bg="bg.subtle"
                borderWidth="1px"
                borderRadius="l2"
              >
                {counts.map((count) => (
                  <List.Item key={count}>{count}</List.Item>
                ))}
              </List.Root>
              <UserPicker
                control={form.control}
                name="successorId"
                label="Hand them to"
                hint="Only colleagues who may edit these records are offered. A booking keeps who sold it."
                needs={needs}
                except={id}
              />
            </>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
