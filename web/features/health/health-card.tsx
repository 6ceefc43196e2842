import { Box, Flex, Skeleton, Span, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { STAGE_LABELS } from '#shared/features/enquiries.ts';
import { HEALTH_WEIGHTS } from '#shared/features/health.ts';
import { plural } from '#shared/text.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { present } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { BAND_LABELS, BAND_TONES, ScoreBar } from './health-score.tsx';

type Health = RouterOutputs['health']['get'];

function lastContact(days: number | null): string {
  if (days === null) return 'None yet';
  return days > 0 ? `${plural(days, 'day')} ago` : 'Today';
}

function HealthParts({ parts }: Pick<Health, 'parts'>): ReactNode {
  const { contact, bookings, value, stage, engagement } = parts;
  const rows = present([
    { ...contact, weight: HEALTH_WEIGHTS.contact, label: 'Contact', fact: lastContact(contact.days) },
    {
      ...bookings,
      weight: HEALTH_WEIGHTS.bookings,
      label: 'Bookings',
      fact: `${bookings.count} in 24 months`,
    },
    value && { ...value, weight: HEALTH_WEIGHTS.value, label: 'Value', fact: formatMoney(value.netPaid) },
    {
      ...stage,
      weight: HEALTH_WEIGHTS.stage,
      label: 'Enquiry',
      fact: stage.stage ? STAGE_LABELS[stage.stage] : 'None yet',
    },
    {
      ...engagement,
      weight: HEALTH_WEIGHTS.engagement,
      label: 'Engagement',
      fact: `${plural(engagement.acts, 'act')} in 90 days`,
    },
  ]);

  return (
    <Stack as="ul" gap="2" aria-label="Parts of the health score">
      {rows.map(({ label, weight, fact, score }) => (
        <Box as="li" key={label}>
          <Flex justify="space-between" columnGap="3" wrap="wrap">
            <Span color="fg.muted">
              {label} <Span fontSize="xs">{weight}%</Span>
            </Span>
            <span>{fact}</span>
          </Flex>
          <Flex align="center" gap="2" fontSize="xs" color="fg.muted">
            <ScoreBar score={score} palette="brand" />
            <Span minW="6" textAlign="end" fontVariantNumeric="tabular-nums">
              {score}
            </Span>
          </Flex>
        </Box>
      ))}
    </Stack>
  );
}

export function HealthCard({ clientId }: { clientId: string }): ReactNode {
  const query = trpc.health.get.useQuery({ clientId });
  return (
    <Section title="Health">
      <Loaded query={query} skeleton={<Skeleton h="56" />}>
        {({ score, band, parts }) => (
          <>
            <Flex align="center" justify="space-between" gap="3">
              <Text color="fg.muted">
                <Span textStyle="2xl" fontWeight="semibold" color="fg">
                  {score}
                </Span>{' '}
                of 100
              </Text>
              <StatusBadge tone={BAND_TONES[band]}>{BAND_LABELS[band]}</StatusBadge>
            </Flex>
            <HealthParts parts={parts} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
