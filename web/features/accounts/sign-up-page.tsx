import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { signUpInput } from '#shared/features/accounts.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { useSession } from '#web/app/viewer.ts';
import { FieldRow, Form } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { LonePage } from '#web/ui/lone-page.tsx';
import { toast } from '#web/ui/toast.ts';
import { LinkPage } from '../users/link-page.tsx';
import { NewPasswordField } from '../users/new-password-field.tsx';
import { startSession } from '../users/start-session.ts';
import { AccountEmail } from './account-email.tsx';

function SignUpForm({ token, email }: { token: string; email: string }): ReactNode {
  const navigate = useNavigate();
  const agency = useSession().data?.agency.name ?? 'the team';
  const form = useActionForm({
    schema: signUpInput,
    defaultValues: { token, firstName: '', lastName: '', password: '' },
    submit: (values) =>
      trpcClient.auth.signUp.mutate(values).catch((error: unknown) => {
        toast.refusal(error, 'Signup Failed');
        throw error;
      }),
    onSaved: async () => {
      await startSession();
      await navigate('/', { replace: true });
      toast.success('Account Created');
    },
  });
  const { control } = form;

  return (
    <LonePage
      title={`Join ${agency}`}
      subtitle="Give your name and choose a password."
      footnote="This link works once."
    >
      <Form form={form}>
        <FieldRow>
          <TextField
            control={control}
            name="firstName"
            label="First name"
            autoComplete="given-name"
            autoFocus
          />
          <TextField control={control} name="lastName" label="Last name" autoComplete="family-name" />
        </FieldRow>
        <AccountEmail email={email} />
        <NewPasswordField control={control} name="password" label="Password" />
        <Button type="submit" h="10" mt="1" loading={form.isSaving}>
          Create account
        </Button>
      </Form>
    </LonePage>
  );
}

export function SignUpPage(): ReactNode {
  return (
    <LinkPage
      check={(token) => trpcClient.auth.checkInvitation.mutate({ token })}
      advice="If you have no account yet, ask your administrator to invite you again."
    >
      {(token, { email }) => <SignUpForm key={token} token={token} email={email} />}
    </LinkPage>
  );
}
