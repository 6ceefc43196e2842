import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { LonePage } from '#web/ui/lone-page.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { readRefusal } from '#web/ui/refusal.ts';
import { toast } from '#web/ui/toast.ts';
import { LinkPage } from '../users/link-page.tsx';

function ConfirmEmail({ token, email }: { token: string; email: string }): ReactNode {
  const navigate = useNavigate();
  const confirmEmail = trpc.auth.confirmEmail.useMutation({
    onSuccess: async () => {
      await navigate('/profile', { replace: true });
      toast.success('Email changed', { description: email });
    },
  });

  return (
    <LonePage title="Confirm your new email">
      {confirmEmail.error && <Notice tone="danger">{readRefusal(confirmEmail.error).message}</Notice>}
      <Text textAlign="center">From now on you will sign in as {email}.</Text>
      <Button h="10" loading={confirmEmail.isPending} onClick={() => confirmEmail.mutate({ token })}>
        Use this address
      </Button>
    </LonePage>
  );
}

export function ConfirmEmailPage(): ReactNode {
  return (
    <LinkPage
      check={(token) => trpcClient.auth.checkEmailLink.mutate({ token })}
      advice="Ask for another on your profile page."
    >
      {(token, { email }) => <ConfirmEmail key={token} token={token} email={email} />}
    </LinkPage>
  );
}
