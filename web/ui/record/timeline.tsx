import { Box, Circle, Flex, Text } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant, type Instant } from '#shared/days.ts';
import { type Tone, TONE_PALETTES } from '../status-badge.tsx';

export interface TimelineEntry {
  id: string;
  at: Instant;
  icon: LucideIcon;
  tone?: Tone;
  title: ReactNode;
  by?: string | null;
  /** What someone wrote, such as a note or a reason. */
  body?: string | null;
}

export function Timeline({ entries }: { entries: readonly TimelineEntry[] }): ReactNode {
  return (
    <Box as="ol" aria-label="Timeline">
      {entries.map(({ id, at, icon: Icon, tone = 'neutral', title, by, body }) => (
        <Flex
          as="li"
          key={id}
          gap="3"
          pb="4"
          position="relative"
          _before={{
            content: '""',
            position: 'absolute',
            top: '7',
            bottom: '1',
            left: '3',
            borderLeftWidth: '1px',
            borderColor: 'border',
          }}
          _last={{ pb: '0', _before: { display: 'none' } }}
        >
          <Circle
            size="6"
            colorPalette={TONE_PALETTES[tone]}
            bg="colorPalette.subtle"
            color="colorPalette.fg"
          >
            <Icon size={13} />
          </Circle>
          <Box flex="1" minW="0" pt="0.5" overflowWrap="anywhere">
            <Flex
              columnGap="4"
              justify="space-between"
              align="baseline"
              direction={{ base: 'column', md: 'row' }}
            >
              <Text css={{ '& a:not(:hover)': { color: 'fg', textDecorationColor: 'border.emphasized' } }}>
                {title}
              </Text>
              <Text color="fg.subtle" fontSize="xs" flexShrink="0">
                {by && `${by} · `}
                <time dateTime={at}>{formatInstant(at)}</time>
              </Text>
            </Flex>
            {body && (
              <Text
                mt="2"
                px="3"
                py="2"
                borderWidth="1px"
                borderRadius="l2"
                bg="bg.subtle"
                whiteSpace="pre-wrap"
              >
                {body}
              </Text>
            )}
          </Box>
        </Flex>
      ))}
    </Box>
  );
}
