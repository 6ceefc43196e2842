import { Button, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { MIN_PASSWORD_LENGTH, setUpInput } from '#shared/features/users.ts';
import { PageSpinner } from '#web/app/page-spinner.tsx';
import { trpcClient } from '#web/app/trpc.ts';
import { FieldRow, Form } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { LonePage } from '#web/ui/lone-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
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
        <TextField
          control={control}
          name="password"
          label="Password"
          type="password"
          autoComplete="new-password"
          hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
        />
        <Button type="submit" h="10" mt="1" loading={form.isSaving}>
          Create account
        </Button>
      </Form>
    </LonePage>
  );
}

function DeadLink(): ReactNode {
  return (
    <LonePage title="This link no longer works">
      <Text textAlign="center">
        It has expired or has already been used. If nobody has an account yet, start Lakbay again and it will
        print a new one.
      </Text>
      <Button asChild>
        <Link to="/auth">Go to sign in</Link>
      </Button>
    </LonePage>
  );
}

export function SetUpPage(): ReactNode {
  // After the #, the token reaches no server log.
  const token = useLocation().hash.slice(1);
  const check = useQuery({
    queryKey: ['set-up link', token],
    queryFn: async () => token !== '' && (await trpcClient.auth.checkSetUpLink.mutate({ token })).valid,
    staleTime: 'static',
  });

  return (
    <Loaded query={check} skeleton={<PageSpinner />}>
      {(valid) => (valid ? <SetUpForm token={token} /> : <DeadLink />)}
    </Loaded>
  );
}
