import { Button, Center, Heading, Span, Stack, Text } from '@chakra-ui/react';
import { MailCheck, MailX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { LinkedPage } from '#web/features/client-links/linked-page.tsx';
import { publicApi } from '#web/features/client-links/public-api.ts';
import { PublicFrame } from '#web/features/client-links/public-frame.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { readRefusal } from '#web/ui/refusal.ts';

type Subscription = RouterOutputs['subscription']['open'];

const load = (token: string): Promise<Subscription> => publicApi.subscription.open.mutate({ token });

function Choice({ opened, token }: { opened: Subscription; token: string }): ReactNode {
  const [subscription, setSubscription] = useState(opened);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const { agency, address, isUnsubscribed } = subscription;
  const askTitle = subscription === opened ? 'Stop these emails?' : 'You are subscribed again';

  function change(): void {
    setBusy(true);
    setProblem(undefined);
    void publicApi.subscription[isUnsubscribed ? 'resubscribe' : 'unsubscribe']
      .mutate({ token })
      .then(setSubscription, (error: unknown) => setProblem(readRefusal(error).message))
      .finally(() => setBusy(false));
  }

  return (
    <PublicFrame title="Unsubscribe" agency={agency}>
      <Stack w="full" maxW="md" mx="auto" p="6" gap="4" bg="bg" borderWidth="1px" borderRadius="l3">
        <Center boxSize="11" borderRadius="l3" bg="brand.subtle" color="brand.fg">
          {isUnsubscribed ? <MailCheck size={20} /> : <MailX size={20} />}
        </Center>
        <Stack gap="2" aria-live="polite">
          <Heading as="h1" textStyle="xl">
            {isUnsubscribed ? 'You are unsubscribed' : askTitle}
          </Heading>
          <Text>
            {agency.name} {isUnsubscribed ? 'will no longer send' : 'sends'} offers and greetings to{' '}
            <Span fontWeight="medium">{address}</Span>.
          </Text>
          <Text color="fg.muted">Emails about your own bookings and payments will still reach you.</Text>
        </Stack>
        {problem && <Notice tone="danger">{problem}</Notice>}
        <Button size="lg" variant={isUnsubscribed ? 'outline' : 'solid'} loading={isBusy} onClick={change}>
          {isUnsubscribed ? 'Subscribe again' : 'Unsubscribe'}
        </Button>
      </Stack>
    </PublicFrame>
  );
}

export function UnsubscribePage(): ReactNode {
  return (
    <LinkedPage load={load}>{(opened, { token }) => <Choice opened={opened} token={token} />}</LinkedPage>
  );
}
