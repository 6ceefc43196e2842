import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { resetPasswordInput } from '#shared/features/accounts.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { Form } from '#web/ui/form/form.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { LonePage } from '#web/ui/lone-page.tsx';
import { toast } from '#web/ui/toast.ts';
import { LinkPage } from '../users/link-page.tsx';
import { NewPasswordField } from '../users/new-password-field.tsx';
import { startSession } from '../users/start-session.ts';
import { AccountEmail } from './account-email.tsx';

function ResetForm({ token, email }: { token: string; email: string }): ReactNode {
  const navigate = useNavigate();
  const form = useActionForm({
    schema: resetPasswordInput,
    defaultValues: { token, password: '' },
    warnOnLeave: false,
    submit: (values) => trpcClient.auth.resetPassword.mutate(values),
    onSaved: async () => {
      await startSession();
      await navigate('/auth', { replace: true, state: { email } });
      toast.success('Password changed', { description: 'Sign in with the new one.' });
    },
  });

  return (
    <LonePage title="Choose a new password" footnote="This signs the account out on every device.">
      <Form form={form}>
        <AccountEmail email={email} />
        <NewPasswordField control={form.control} name="password" label="New password" autoFocus />
        <Button type="submit" h="10" mt="1" loading={form.isSaving}>
          Change password
        </Button>
      </Form>
    </LonePage>
  );
}

export function ResetPasswordPage(): ReactNode {
  return (
    <LinkPage
      check={(token) => trpcClient.auth.checkResetLink.mutate({ token })}
      advice="Ask for another with “Forgot password?” on the sign-in page."
    >
      {(token, { email }) => <ResetForm key={token} token={token} email={email} />}
    </LinkPage>
  );
}
