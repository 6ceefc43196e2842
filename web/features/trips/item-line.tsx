import { Box, Center, Flex, Span, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatZone, ITEM_KINDS } from '#shared/features/trips.ts';
import { KIND_LOOKS, type TripItem } from './trip-labels.ts';

interface Props {
  item: Pick<TripItem, 'kind' | 'title' | 'time' | 'zone' | 'where' | 'span' | 'reference' | 'details'>;
  /** In place of the plain title. */
  heading?: ReactNode;
  children?: ReactNode;
}

/** One item, as both staff and the client read it. */
export function ItemLine({ item, heading, children }: Props): ReactNode {
  const { kind, title, time, zone, where, span, reference, details } = item;
  const { icon: Icon, palette } = KIND_LOOKS[kind];
  return (
    <Flex gap="3" flex="1" minW="0" align="start">
      <Center
        role="img"
        aria-label={ITEM_KINDS[kind]}
        colorPalette={palette}
        bg="colorPalette.subtle"
        color="colorPalette.fg"
        boxSize="7"
        borderRadius="l2"
        flexShrink="0"
      >
        <Icon size={15} />
      </Center>
      <Box flex="1" minW="0" pt="0.5" overflowWrap="anywhere">
        <Flex columnGap="3" wrap="wrap" justify="space-between" align="baseline">
          <Box fontWeight="medium">{heading ?? title}</Box>
          {time && (
            <Text>
              <Span fontWeight="medium">{time}</Span>{' '}
              <Span color="fg.muted" fontSize="xs">
                {formatZone(zone)}
              </Span>
            </Text>
          )}
        </Flex>
        <Box color="fg.muted" fontSize="sm">
          {where && <Text>{where}</Text>}
          <Text>{[span, reference && `Ref. ${reference}`].filter(Boolean).join(' · ')}</Text>
        </Box>
        {details && (
          <Text whiteSpace="pre-line" fontSize="sm" mt="1">
            {details}
          </Text>
        )}
        {children}
      </Box>
    </Flex>
  );
}
