import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import { USAGE_DAYS } from '#shared/features/admin.ts';
import { plural } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { Facts } from '#web/ui/record/facts.tsx';
import { measured, NO_DATA, Status } from './statuses.tsx';

type Feature = RouterOutputs['admin']['features'][number];

export function FeatureCard({ feature, all }: { feature: Feature; all: Feature[] }): ReactNode {
  const { name, title, built, planned, performance, lastUpdated, userCount } = feature;
  const needed = all.filter((other) => feature.dependencies.includes(other.name));
  const people = plural(userCount, 'person', 'people');
  return (
    <Stack as="section" aria-label={title} gap="3" p="4" borderWidth="1px" borderRadius="l3">
      <div>
        <Flex align="center" justify="space-between" gap="3" mb="1">
          <Heading as="h3" textStyle="sm">
            {title}
          </Heading>
          <Status status={feature.status} />
        </Flex>
        <Text color="fg.muted" minH={{ md: '2lh' }}>
          {feature.description}
        </Text>
      </div>
      <Facts
        facts={[
          {
            label: 'Built',
            value: `${feature.implementation}%, ${built.length} of ${plural(built.length + planned.length, 'part')}`,
          },
          {
            label: 'Used by',
            value: name === 'google-integrations' ? `${people} connected` : `${people} in ${USAGE_DAYS} days`,
          },
          { label: 'Last change', value: lastUpdated ? formatInstant(lastUpdated) : NO_DATA },
          { label: 'Response time', value: measured(performance.responseTime, ' ms') },
          { label: 'Error rate', value: measured(performance.errorRate, '%') },
          needed.length > 0 && { label: 'Depends on', value: needed.map((other) => other.title).join(', ') },
          planned.length > 0 && { label: 'Planned', value: planned.join(', ') },
        ]}
      />
    </Stack>
  );
}
