import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { changeEmailInput, changePasswordInput } from '#shared/features/accounts.ts';
import { trpc } from '#web/app/trpc.ts';
import type { FieldProps } from '#web/ui/form/field.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import { NewPasswordField } from '../users/new-password-field.tsx';

export interface Closable {
  onClose: () => void;
}

export function CurrentPasswordField<Values extends FieldValues>(
  props: Omit<FieldProps<Values, string>, 'label'>,
): ReactNode {
  return <TextField {...props} label="Current password" type="password" autoComplete="current-password" />;
}

export function ChangePasswordDialog({ onClose }: Closable): ReactNode {
  const change = trpc.profile.changePassword.useMutation();
  const form = useActionForm({
    schema: changePasswordInput,
    defaultValues: { currentPassword: '', password: '' },
    warnOnLeave: false,
    submit: (values) => change.mutateAsync(values),
    onSaved: () => {
      onClose();
      toast.success('Password changed');
    },
  });

  return (
    <FormDialog
      form={form}
      title="Change password"
      description="Your other devices will be signed out."
      submitLabel="Change password"
      onClose={onClose}
    >
      <CurrentPasswordField control={form.control} name="currentPassword" />
      <NewPasswordField control={form.control} name="password" label="New password" />
    </FormDialog>
  );
}

export function ChangeEmailDialog({ canMail, onClose }: Closable & { canMail: boolean }): ReactNode {
  const change = trpc.profile.changeEmail.useMutation();
  const form = useActionForm({
    schema: changeEmailInput,
    defaultValues: { email: '', currentPassword: '' },
    warnOnLeave: false,
    submit: (values) => change.mutateAsync(values),
    onSaved: ({ awaitsLink }) => {
      onClose();
      toast.success(awaitsLink ? 'A link is on its way to the new address' : 'Email changed');
    },
  });

  return (
    <FormDialog
      form={form}
      title="Change email"
      description={
        canMail
          ? 'It changes once you open the link that is sent to the new address.'
          : 'Email is not set up, so it changes at once, unconfirmed. Check the spelling.'
      }
      submitLabel={canMail ? 'Send the link' : 'Change email'}
      onClose={onClose}
    >
      <TextField control={form.control} name="email" label="New email" type="email" />
      <CurrentPasswordField control={form.control} name="currentPassword" />
    </FormDialog>
  );
}
