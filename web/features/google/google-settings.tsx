import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { googleSetUpInput } from '#shared/features/google.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { Row, Rows } from '#web/ui/rows.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { GrantBadge } from './grant-badge.tsx';

type SetUp = RouterOutputs['google']['setUp'];

const valuesOf = ({ clientId }: SetUp): { clientId: string; clientSecret: string } => ({
  clientId: clientId ?? '',
  clientSecret: '',
});

function SetUpDialog({ setUp, onClose }: { setUp: SetUp; onClose: () => void }): ReactNode {
  const save = trpc.google.save.useMutation();
  const form = useActionForm({
    schema: googleSetUpInput.omit({ version: true }),
    defaultValues: valuesOf(setUp),
    editing: {
      version: setUp.version,
      async loadLatest() {
        const latest = await trpcClient.google.setUp.query();
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    submit: (values, version) => save.mutateAsync({ ...values, version }),
    warnOnLeave: false,
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title="Set up Google"
      description={`In Google Cloud, make an OAuth client for a web application, with ${setUp.redirectUri} as its redirect URI.`}
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField control={form.control} name="clientId" label="Client ID" autoComplete="off" />
      <TextField
        control={form.control}
        name="clientSecret"
        label="Client secret"
        type="password"
        autoComplete="new-password"
        hint={
          setUp.clientId
            ? 'Leave it blank to keep the saved one.'
            : 'It is stored encrypted, and never shown again.'
        }
      />
    </FormDialog>
  );
}

function ClientCard({ setUp }: { setUp: SetUp }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const turnOff = trpc.google.turnOff.useMutation();
  const { clientId, isFixed, redirectUri, version } = setUp;

  const askToTurnOff = (): Promise<boolean> =>
    confirm({
      title: 'Turn off Google?',
      message: 'The secret is forgotten, and everyone’s Gmail and calendar are disconnected.',
      confirmLabel: 'Turn off Google',
      danger: true,
      run: () => turnOff.mutateAsync({ version }),
    });

  return (
    <Stack as="section" gap="4" p="4" borderWidth="1px" borderRadius="l3">
      <Flex gap="3" align="center">
        <Heading as="h2" textStyle="sm">
          Google
        </Heading>
        <StatusBadge tone={clientId ? 'success' : 'warning'}>
          {clientId ? 'Configured' : 'Not configured'}
        </StatusBadge>
      </Flex>
      <Text color="fg.muted">
        Lets each person connect their own Gmail and Google Calendar, on their profile.
      </Text>
      <Facts
        facts={[
          clientId && { label: 'Client ID', value: clientId },
          { label: 'Redirect URI', value: redirectUri },
        ]}
      />
      {isFixed && (
        <ReadOnlyNotice>Set by GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET on the server.</ReadOnlyNotice>
      )}
      <Flex gap="2" wrap="wrap">
        {clientId && (
          <ActionButton variant="solid" action={{ label: 'Connect yours', to: '/profile#google' }} />
        )}
        {!isFixed && (
          <ActionButton
            variant={clientId ? 'outline' : 'solid'}
            action={{ label: clientId ? 'Change' : 'Set up Google', run: () => setOpen(true) }}
          />
        )}
        {!isFixed && clientId && (
          <ActionButton variant="ghost" action={{ label: 'Turn off', run: askToTurnOff }} />
        )}
      </Flex>
      {isOpen && <SetUpDialog setUp={setUp} onClose={() => setOpen(false)} />}
    </Stack>
  );
}

export function GoogleSettings(): ReactNode {
  const query = trpc.google.setUp.useQuery();
  return (
    <Loaded query={query}>
      {(setUp) => (
        <Stack gap="6" pt="1" maxW="2xl">
          <ClientCard setUp={setUp} />
          {setUp.connections.length > 0 && (
            <Section title="Connected accounts">
              <Rows>
                {setUp.connections.map((grant) => (
                  <Row
                    key={grant.id}
                    title={grant.account}
                    badge={<GrantBadge grant={grant} />}
                    detail={
                      <>
                        {grant.use === 'mail' ? 'Gmail' : 'Google Calendar'} · {grant.owner}
                        {grant.problem && <Text color="fg.error">{grant.problem}</Text>}
                      </>
                    }
                  />
                ))}
              </Rows>
            </Section>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
