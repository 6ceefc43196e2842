import { Box, Flex, Span } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type HealthBand, healthBand } from '#shared/features/health.ts';
import { type Tone, TONE_PALETTES } from '#web/ui/status-badge.tsx';

export const BAND_LABELS: Record<HealthBand, string> = {
  healthy: 'Healthy',
  at_risk: 'At risk',
  needs_attention: 'Needs attention',
};

export const BAND_TONES: Record<HealthBand, Tone> = {
  healthy: 'success',
  at_risk: 'warning',
  needs_attention: 'danger',
};

/** A picture of a figure that stands beside it, so screen readers skip it. */
export function ScoreBar({ score, palette }: { score: number; palette: string }): ReactNode {
  return (
    <Box as="span" aria-hidden display="block" flex="1" h="1" borderRadius="full" bg="bg.emphasized">
      <Box
        as="span"
        display="block"
        h="full"
        borderRadius="full"
        colorPalette={palette}
        bg="colorPalette.solid"
        style={{ width: `${score}%` }}
      />
    </Box>
  );
}

export function HealthScore({ score }: { score: number }): ReactNode {
  const band = healthBand(score);
  return (
    <Flex as="span" align="center" gap="2" w="16" position="relative" title={BAND_LABELS[band]}>
      <Span minW="6" textAlign="end" fontVariantNumeric="tabular-nums">
        {score}
      </Span>
      <Span srOnly>, {BAND_LABELS[band]}</Span>
      <ScoreBar score={score} palette={TONE_PALETTES[BAND_TONES[band]]} />
    </Flex>
  );
}
