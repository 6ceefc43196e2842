import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { IntegrationId } from '#shared/features/admin.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { type Action, ActionButton } from '#web/ui/action.tsx';
import { Row, Rows } from '#web/ui/rows.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Status } from './statuses.tsx';

type Integration = RouterOutputs['admin']['integrations'][number];

const SUBTABS: Record<Exclude<IntegrationId, 'storage' | 'queue'>, string> = {
  email: 'mail',
  google: 'google',
  calendar: 'google',
  telegram: 'notifications&channel=telegram',
  sms: 'notifications&channel=sms',
  push: 'notifications&channel=push',
  assistant: 'assistant',
};

function actionFor({ id, status }: Integration): Action {
  if (id === 'queue') return { label: 'Open jobs', to: '/admin?tab=jobs' };
  if (id === 'storage') return { label: 'Read how', to: '/admin?tab=knowledge-base&section=files' };
  const label = status === 'not_configured' ? 'Set up' : 'Manage';
  return { label, to: `/tools-settings?tab=settings&subtab=${SUBTABS[id]}` };
}

function sourceOf({ id, source, variable }: Integration): string | null {
  if (source === 'environment') return `Set by ${variable} in the environment, and changed only there.`;
  if (source === 'settings') return 'Set here, under Settings.';
  if (id === 'storage' || id === 'queue') return `The default. ${variable} in the environment changes it.`;
  return variable ? `Set it up here, or with ${variable} in the environment.` : null;
}

export function IntegrationsTab(): ReactNode {
  const query = trpc.admin.integrations.useQuery();
  return (
    <Box maxW="3xl">
      <Text color="fg.muted" mb="3">
        Each state comes from the latest real use. Keys and passwords are stored encrypted, and never shown
        again.
      </Text>
      <Loaded query={query}>
        {(integrations) => (
          <Rows>
            {integrations.map((integration) => (
              <Row
                key={integration.id}
                title={integration.name}
                badge={<Status status={integration.status} />}
                detail={
                  <>
                    <Text>{integration.detail}</Text>
                    <Text fontSize="xs" mt="0.5">
                      {sourceOf(integration)}
                    </Text>
                  </>
                }
              >
                <ActionButton action={actionFor(integration)} />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Box>
  );
}
