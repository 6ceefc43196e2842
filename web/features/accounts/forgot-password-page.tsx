import { Button } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router';
import { recoveryInput } from '#shared/features/accounts.ts';
import { trpcClient } from '#web/app/trpc.ts';
import { Form } from '#web/ui/form/form.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { LonePage } from '#web/ui/lone-page.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { OwnEmailField } from '../users/own-email-field.tsx';

export function ForgotPasswordPage(): ReactNode {
  const typed = useLocation().state as { email?: string } | null;
  const [askedFor, setAskedFor] = useState<string>();
  const form = useActionForm({
    schema: recoveryInput,
    defaultValues: { email: typed?.email ?? '' },
    warnOnLeave: false,
    submit: (values) => trpcClient.auth.requestRecovery.mutate(values).then(() => values.email),
    onSaved: setAskedFor,
  });

  return (
    <LonePage
      title="Forgot your password?"
      subtitle="Ask for a link to choose a new one."
      footnote={<TextLink to="/auth">Back to sign in</TextLink>}
    >
      {askedFor ? (
        <Notice tone="success">
          If {askedFor} has an account, a link is on its way. It works for an hour. If nothing comes, look in
          your spam folder or ask your administrator.
        </Notice>
      ) : (
        <Form form={form}>
          <OwnEmailField control={form.control} name="email" />
          <Button type="submit" h="10" mt="1" loading={form.isSaving}>
            Send the link
          </Button>
        </Form>
      )}
    </LonePage>
  );
}
