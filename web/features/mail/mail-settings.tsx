import { Flex, Stack, Text } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { ServiceCard } from '#web/ui/service-card.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { DeliveryLog } from './delivery-log.tsx';
import { type MailSetUp, SECURITY_LABELS, SetUpDialog, TestDialog } from './mail-dialogs.tsx';

function MailState({ setUp }: { setUp: MailSetUp }): ReactNode {
  const [dialog, setDialog] = useState<'set-up' | 'test'>();
  const turnOff = trpc.mail.turnOff.useMutation();
  const { isConfigured, serverIsFixed, version } = setUp;
  const close = (): void => setDialog(undefined);

  const askToTurnOff = (): Promise<boolean> =>
    confirm({
      title: 'Turn off mail?',
      message: 'The server and its password are forgotten. Emails that are still waiting will fail.',
      confirmLabel: 'Turn off mail',
      danger: true,
      run: () => turnOff.mutateAsync({ version }),
    });

  return (
    <ServiceCard title="Outgoing mail" isConfigured={isConfigured}>
      {isConfigured ? (
        <Facts
          facts={[
            { label: 'Sent from', value: setUp.from },
            { label: 'Server', value: `${setUp.host}:${setUp.port}` },
            { label: 'Encryption', value: SECURITY_LABELS[setUp.security] },
            { label: 'User name', value: setUp.username },
          ]}
        />
      ) : (
        <Text color="fg.muted">
          Lakbay sends no email until it has a mail server. Meanwhile, copy invitation links and pass them on
          yourself.
        </Text>
      )}
      {serverIsFixed && <ReadOnlyNotice>Set by SMTP_URL and MAIL_FROM on the server.</ReadOnlyNotice>}
      <Flex gap="2" wrap="wrap">
        {isConfigured ? (
          <ActionButton
            variant="solid"
            action={{ label: 'Send a test', icon: Send, run: () => setDialog('test') }}
          />
        ) : (
          <ActionButton variant="solid" action={{ label: 'Set up mail', run: () => setDialog('set-up') }} />
        )}
        {isConfigured && !serverIsFixed && (
          <>
            <ActionButton action={{ label: 'Change', run: () => setDialog('set-up') }} />
            <ActionButton variant="ghost" action={{ label: 'Turn off', run: askToTurnOff }} />
          </>
        )}
      </Flex>
      {dialog === 'set-up' && <SetUpDialog setUp={setUp} onClose={close} />}
      {dialog === 'test' && <TestDialog onClose={close} />}
    </ServiceCard>
  );
}

export function MailSettings(): ReactNode {
  const query = trpc.mail.setUp.useQuery();
  return (
    <Stack gap="6" pt="1">
      <Loaded query={query}>{(setUp) => <MailState setUp={setUp} />}</Loaded>
      <Section title="Delivery log">
        <DeliveryLog />
      </Section>
    </Stack>
  );
}
