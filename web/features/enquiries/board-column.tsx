import { Box, Button, Flex, Heading, Skeleton, Span, Stack } from '@chakra-ui/react';
import { type ReactNode, useEffect, useRef } from 'react';
import { type BoardInput, STAGE_LABELS } from '#shared/features/enquiries.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TONE_PALETTES } from '#web/ui/status-badge.tsx';
import { EnquiryCard } from './enquiry-card.tsx';
import { STAGE_TONES } from './enquiry-labels.tsx';
import type { Carrying } from './use-carrying.ts';
import type { Mover } from './use-move.ts';

const CARDS_A_PAGE = 20;

interface Props {
  column: RouterOutputs['enquiries']['board'][number];
  filter: BoardInput;
  carrying: Carrying;
  mover: Mover;
}

export function BoardColumn({ column: { stage, count, total }, filter, carrying, mover }: Props): ReactNode {
  const input = { ...filter, stage, sort: 'moved', limit: CARDS_A_PAGE } as const;
  const query = trpc.enquiries.list.useInfiniteQuery(input, PAGED);
  const loaded = query.data?.pages.flatMap((page) => page.items) ?? [];
  const cards = [
    ...mover.moving.filter((enquiry) => enquiry.stage === stage),
    ...loaded.filter(({ id }) => !mover.moving.some((enquiry) => enquiry.id === id)),
  ];

  const section = useRef<HTMLDivElement>(null);
  const isTarget = carrying.held?.over === stage;
  const isKeyedTo = isTarget && carrying.held?.byKeyboard;
  useEffect(() => {
    if (isKeyedTo) section.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isKeyedTo]);

  return (
    <Flex
      ref={section}
      role="group"
      aria-label={STAGE_LABELS[stage]}
      {...carrying.column(stage)}
      direction="column"
      flex={count > 0 || cards.length > 0 ? { base: '0 0 16rem', md: '1 0 13.5rem' } : '0 0 8.75rem'}
      minW="0"
      maxW="xs"
      scrollSnapAlign="start"
      bg={isTarget ? 'brand.subtle' : 'bg.subtle'}
      borderWidth="1px"
      borderColor={isTarget ? 'brand.solid' : 'border.muted'}
      borderRadius="l3"
    >
      <Box px="2.5" pt="2.5" pb="2">
        <Flex align="center" gap="1.5">
          <Box boxSize="2" borderRadius="full" bg={`${TONE_PALETTES[STAGE_TONES[stage]]}.solid`} />
          <Heading as="h2" textStyle="sm" whiteSpace="nowrap">
            {STAGE_LABELS[stage]}
          </Heading>
          <Span color="fg.muted" ms="auto">
            {count.toLocaleString('en-PH')}
          </Span>
        </Flex>
        <Box color="fg.muted" ps="3.5">
          <MoneyText amount={total} />
        </Box>
      </Box>
      <Stack flex="1" gap="1.5" px="1.5" pb="1.5" overflowY="auto" scrollbarWidth="thin">
        <Loaded query={query} skeleton={count > 0 && <Skeleton h="24" />}>
          {() => (
            <Stack as="ul" gap="1.5">
              {cards.map((enquiry) => (
                <EnquiryCard key={enquiry.id} enquiry={enquiry} carrying={carrying} move={mover.move} />
              ))}
            </Stack>
          )}
        </Loaded>
        {query.hasNextPage && (
          <Button
            variant="ghost"
            loading={query.isFetchingNextPage}
            onClick={() => void query.fetchNextPage()}
          >
            Show more
          </Button>
        )}
      </Stack>
    </Flex>
  );
}
