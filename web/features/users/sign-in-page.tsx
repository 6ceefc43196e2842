import { Button, Link as StyledLink } from '@chakra-ui/react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, Navigate, useLocation } from 'react-router';
import { signInInput, type SignInInput } from '#shared/features/users.ts';
import { PageSpinner } from '#web/app/page-spinner.tsx';
import { trpcClient } from '#web/app/trpc.ts';
import { type Session, useSession } from '#web/app/viewer.ts';
import { Form } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { LonePage } from '#web/ui/lone-page.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { readRefusal } from '#web/ui/refusal.ts';
import { Loaded } from '#web/ui/states.tsx';
import { toast, toaster } from '#web/ui/toast.ts';
import { OwnEmailField } from './own-email-field.tsx';
import { announceSignOut } from './sign-out.ts';
import { startSession } from './start-session.ts';

function SignInForm({ session: { agency, needsSetUp } }: { session: Session }): ReactNode {
  const known = useLocation().state as { email?: string } | null;
  const [asksForCode, setAsksForCode] = useState(false);

  /** False when the password was right and the second step is still to come. */
  async function signIn(credentials: SignInInput): Promise<boolean> {
    try {
      await trpcClient.auth.signIn.mutate(credentials);
      return true;
    } catch (error) {
      if (readRefusal(error).reason === 'CODE_NEEDED' && !asksForCode) return false;
      toast.refusal(error, 'Login Failed');
      throw error;
    }
  }

  const form = useActionForm({
    schema: signInInput,
    defaultValues: { email: known?.email ?? '', password: '', code: '' },
    warnOnLeave: false,
    submit: signIn,
    onSaved: (isSignedIn) => {
      toaster.dismiss();
      return isSignedIn ? startSession() : setAsksForCode(true);
    },
  });
  useEffect(announceSignOut, []);

  return (
    <LonePage
      title={agency.name}
      logoUrl={agency.logoUrl}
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
        <OwnEmailField control={form.control} name="email" />
        <TextField
          control={form.control}
          name="password"
          label="Password"
          type="password"
          autoComplete="current-password"
        />
        {asksForCode && (
          <TextField
            control={form.control}
            name="code"
            label="Code"
            autoComplete="one-time-code"
            hint="From your authenticator app, or one of your recovery codes."
            autoFocus
          />
        )}
        <Button type="submit" h="10" mt="1" disabled={form.isSaving}>
          {form.isSaving ? 'Signing in...' : 'Sign in'}
        </Button>
      </Form>
      <StyledLink asChild alignSelf="center" minH="6">
        <Link to="/forgot-password" state={{ email: form.watch('email') }}>
          Forgot password?
        </Link>
      </StyledLink>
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
