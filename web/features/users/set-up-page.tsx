import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { setUpInput } from '#shared/features/users.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { FieldRow, Form } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { LonePage } from '#web/ui/lone-page.tsx';
import { LinkPage } from './link-page.tsx';
import { NewPasswordField } from './new-password-field.tsx';
import { startSession } from './start-session.ts';

function SetUpForm({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const form = useActionForm({
    schema: setUpInput,
    defaultValues: { token, agencyName: '', firstName: '', lastName: '', email: '', password: '' },
    submit: (values) => trpcClient.auth.setUp.mutate(values),
    onSaved: async () => {
      await startSession();
      await navigate('/', { replace: true });
    },
  });
  const { control } = form;

  return (
    <LonePage
      title="Welcome to Lakbay"
      subtitle="Name your agency and make its first admin account."
      footnote="This link works once."
    >
      <Form form={form}>
        <TextField
          control={control}
          name="agencyName"
          label="Agency name"
          autoComplete="organization"
          autoFocus
        />
        <FieldRow>
          <TextField control={control} name="firstName" label="First name" autoComplete="given-name" />
          <TextField control={control} name="lastName" label="Last name" autoComplete="family-name" />
        </FieldRow>
        <TextField control={control} name="email" label="Email" type="email" autoComplete="username" />
        <NewPasswordField control={control} name="password" label="Password" />
        <Button type="submit" h="10" mt="1" loading={form.isSaving}>
          Create account
        </Button>
      </Form>
    </LonePage>
  );
}

export function SetUpPage(): ReactNode {
  return (
    <LinkPage
      check={async (token) => (await trpcClient.auth.checkSetUpLink.mutate({ token })).valid || null}
      advice="If nobody has an account yet, start Lakbay again and it will print a new one."
    >
      {(token) => <SetUpForm key={token} token={token} />}
    </LinkPage>
  );
}
