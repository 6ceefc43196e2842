import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay } from '#shared/days.ts';
import {
  formatCount,
  formatMiles,
  REDEMPTION_LABELS,
  type RedemptionStatus,
  type Tier,
  TIER_LABELS,
} from '#shared/features/loyalty.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';

export type Member = RouterOutputs['loyalty']['member'];
export type Reward = RouterOutputs['loyalty']['rewards']['list'][number];
export type Redemption = RouterOutputs['loyalty']['redemptions']['list']['items'][number];

const TIER_TONES: Record<Tier, Tone> = {
  explorer: 'info',
  silver: 'neutral',
  gold: 'warning',
  platinum: 'brand',
};

const STATUS_TONES: Record<RedemptionStatus, Tone> = {
  pending_approval: 'warning',
  approved: 'info',
  fulfilled: 'success',
  rejected: 'danger',
  cancelled: 'neutral',
};

export function TierBadge({ tier }: { tier: Tier }): ReactNode {
  return <StatusBadge tone={TIER_TONES[tier]}>{TIER_LABELS[tier]}</StatusBadge>;
}

export function RedemptionBadge({ status }: { status: RedemptionStatus }): ReactNode {
  return <StatusBadge tone={STATUS_TONES[status]}>{REDEMPTION_LABELS[status]}</StatusBadge>;
}

export function TierProgress({ member: { tierMiles, nextTier } }: { member: Member }): ReactNode {
  const filled = nextTier ? Math.min(1, tierMiles / nextTier.from) : 1;
  return (
    <div>
      <Box h="1.5" mb="1.5" borderRadius="full" bg="bg.emphasized" overflow="hidden" aria-hidden>
        <Box h="full" borderRadius="full" bg="brand.solid" style={{ width: `${filled * 100}%` }} />
      </Box>
      <Text color="fg.muted">
        {nextTier
          ? `${formatCount(nextTier.toGo)} more to ${TIER_LABELS[nextTier.tier]}`
          : 'The highest tier'}
      </Text>
    </div>
  );
}

/** Null unless some miles expire within the notice period. */
export function expiryWarning({ expiring }: Member): string | null {
  const soon = expiring.filter((lot) => lot.soon);
  if (!soon[0]) return null;
  const miles = formatMiles(soon.reduce((total, lot) => total + lot.miles, 0));
  return `${miles} will expire ${soon.length === 1 ? 'on' : 'soon, the first on'} ${formatDay(soon[0].on)}.`;
}
