import { Checkbox, Fieldset, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { inviteInput, type InviteInput } from '#shared/features/accounts.ts';
import { ROLES } from '#shared/permissions.ts';
import { displayName } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useField } from '#web/ui/form/field.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { announceInvitation } from './copy-link.tsx';

function RolesField({ control }: { control: Control<InviteInput> }): ReactNode {
  const { value, onChange, frame } = useField<InviteInput, InviteInput['roles']>({
    control,
    name: 'roles',
    label: 'Roles',
  });
  const chosen = value ?? [];
  return (
    <Fieldset.Root invalid={Boolean(frame.error)}>
      <Fieldset.Legend>{frame.label}</Fieldset.Legend>
      <Grid mt="2" gap="2" templateColumns="repeat(auto-fill, minmax(8rem, 1fr))">
        {ROLES.map((role) => (
          <Checkbox.Root
            key={role}
            size="sm"
            minH="6"
            colorPalette="brand"
            checked={chosen.includes(role)}
            onCheckedChange={({ checked }) =>
              onChange(ROLES.filter((each) => (each === role ? checked : chosen.includes(each))))
            }
          >
            <Checkbox.HiddenInput />
            <Checkbox.Control />
            <Checkbox.Label fontWeight="normal">{displayName(role)}</Checkbox.Label>
          </Checkbox.Root>
        ))}
      </Grid>
      <Fieldset.ErrorText>{frame.error}</Fieldset.ErrorText>
    </Fieldset.Root>
  );
}

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const canMail = trpc.invitations.list.useQuery().data?.canMail ?? true;
  const invite = trpc.invitations.create.useMutation();
  const form = useActionForm({
    schema: inviteInput,
    defaultValues: { email: '', roles: ['staff'] },
    submit: (values) => invite.mutateAsync(values),
    onSaved: (invitation) => {
      onClose();
      void announceInvitation(invitation);
    },
  });

  return (
    <FormDialog
      form={form}
      title="Invite a team member"
      description={
        canMail
          ? 'They get a link by email, and choose their own password.'
          : 'Email is not set up, so you will get a link to pass on.'
      }
      submitLabel="Invite"
      onClose={onClose}
    >
      <TextField control={form.control} name="email" label="Email" type="email" />
      <RolesField control={form.control} />
    </FormDialog>
  );
}
