import { Button } from '@chakra-ui/react';
import { type ReactNode, useEffect } from 'react';
import { Navigate, useLocation } from 'react-router';
import { signInInput } from '#shared/features/users.ts';
import { PageSpinner } from '#web/app/page-spinner.tsx';
import { trpcClient } from '#web/app/trpc.ts';
import { type Session, useSession } from '#web/app/viewer.ts';
import { Form } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { LonePage } from '#web/ui/lone-page.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast, toaster } from '#web/ui/toast.ts';
import { announceSignOut } from './sign-out.ts';
import { startSession } from './start-session.ts';

function SignInForm({ session: { agency, needsSetUp } }: { session: Session }): ReactNode {
  const form = useActionForm({
    schema: signInInput,
    defaultValues: { email: '', password: '' },
    warnOnLeave: false,
    submit: (credentials) =>
      trpcClient.auth.signIn.mutate(credentials).catch((error: unknown) => {
        toast.refusal(error, 'Login Failed');
        throw error;
      }),
    onSaved: () => {
      toaster.dismiss();
      return startSession();
    },
  });
  useEffect(announceSignOut, []);

  return (
    <LonePage
      title={agency.name}
      documentTitle="Sign in"
      subtitle={agency.tagline}
      footnote="For team members only."
    >
      {needsSetUp && (
        <Notice tone="info">
          Nobody has an account yet. Open the set-up link that Lakbay printed in its console when it started.
        </Notice>
      )}
      <Form form={form}>
        <TextField
          control={form.control}
          name="email"
          label="Email"
          type="email"
          autoComplete="username"
          autoFocus
        />
        <TextField
          control={form.control}
          name="password"
          label="Password"
          type="password"
          autoComplete="current-password"
        />
        <Button type="submit" h="10" mt="1" disabled={form.isSaving}>
          {form.isSaving ? 'Signing in...' : 'Sign in'}
        </Button>
      </Form>
    </LonePage>
  );
}

export function SignInPage(): ReactNode {
  const asked = useLocation().state as { from?: string } | null;
  return (
    <Loaded query={useSession()} skeleton={<PageSpinner />}>
      {(session) =>
        session.user ? <Navigate replace to={asked?.from ?? '/'} /> : <SignInForm session={session} />
      }
    </Loaded>
  );
}
