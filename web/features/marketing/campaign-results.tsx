import { Progress, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FOLLOW_DAYS } from '#shared/features/marketing.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { Figures } from '#web/ui/figures.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { type Campaign, OUTCOME_LABELS, showCount } from './wording.tsx';

const figure = (
  label: string,
  count: number,
  show: string,
): { label: string; value: string; to: string } => ({
  label,
  value: showCount(count),
  to: `?show=${show}`,
});

export function CampaignResults({ campaign: { id, status, tally } }: { campaign: Campaign }): ReactNode {
  const query = trpc.campaigns.results.useQuery({ id });
  const due = tally.total - tally.leftOut;
  const done = due - tally.waiting;

  return (
    <Stack gap="3">
      {(status === 'sending' || status === 'paused') && (
        <Progress.Root value={done} max={Math.max(due, 1)} size="sm" colorPalette="brand" mb="2">
          <Progress.Label mb="2" color="fg.muted" fontWeight="normal">
            {showCount(done)} of {plural(due, 'email')} done.
            {status === 'sending' && ' You can leave this page: the sending carries on.'}
          </Progress.Label>
          <Progress.Track aria-label="Progress">
            <Progress.Range />
          </Progress.Track>
        </Progress.Root>
      )}
      <Figures
        figures={[
          { ...figure('Sent', tally.sent, 'sent'), featured: true },
          figure('Failed', tally.failed, 'failed'),
          figure(OUTCOME_LABELS.outcome_unknown, tally.outcome_unknown, 'outcome_unknown'),
          figure('Left out', tally.leftOut, 'left_out'),
          tally.cancelled > 0 && figure('Cancelled', tally.cancelled, 'cancelled'),
        ]}
      />
      <Loaded query={query} skeleton={<LoadingState rows={2} />}>
        {({ replied, unsubscribed, sales }) => (
          <Figures
            figures={[
              figure('Replied', replied, 'replied'),
              figure('Unsubscribed', unsubscribed, 'unsubscribed'),
              sales && figure('Quotes', sales.quotes, 'quoted'),
              sales && {
                ...figure('Bookings', sales.bookings, 'booked'),
                detail: sales.bookings > 0 && <MoneyText amount={sales.bookedValue} />,
              },
            ]}
          />
        )}
      </Loaded>
      <Text color="fg.muted" fontSize="xs">
        Quotes and bookings are those made within {FOLLOW_DAYS} days of the client’s own copy. Replies count
        when they reach a connected Gmail.
      </Text>
    </Stack>
  );
}
