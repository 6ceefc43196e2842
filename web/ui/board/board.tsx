import {
  Box,
  Button,
  Flex,
  Heading,
  LinkBox,
  LinkOverlay,
  Skeleton,
  Span,
  Stack,
  Text,
  VisuallyHidden,
} from '@chakra-ui/react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { ActionMenu } from '../action-menu.tsx';
import type { Action } from '../action.tsx';
import { type Loadable, Loaded } from '../states.tsx';
import { type Tone, TONE_PALETTES } from '../status-badge.tsx';
import type { Card, Carrying } from './use-carrying.ts';

const KEYS_HINT_ID = 'board-keys';

interface BoardProps {
  label: string;
  /** How much of the window's height the rest of the page takes, on a phone and on a desk. */
  headroom: [string, string];
  mayMove: boolean;
  announcement: string;
  summary: ReactNode;
  children: ReactNode;
}

export function BoardFrame({
  label,
  headroom,
  mayMove,
  announcement,
  summary,
  children,
}: BoardProps): ReactNode {
  return (
    <>
      <Flex
        role="region"
        aria-label={label}
        tabIndex={0}
        position="relative"
        gap="2"
        h={{ base: `calc(100dvh - ${headroom[0]})`, md: `calc(100dvh - ${headroom[1]})` }}
        minH="22rem"
        pb="1"
        overflowX="auto"
        scrollSnapType={{ mdDown: 'x proximity' }}
      >
        {children}
      </Flex>
      <Flex justify="space-between" gap="4" mt="2" color="fg.muted">
        <Text>{summary}</Text>
        {mayMove && (
          <Text id={KEYS_HINT_ID} hideBelow="lg">
            Drag a card, or press Space on it, then Left or Right, then Space again. Esc puts it back.
          </Text>
        )}
      </Flex>
      <VisuallyHidden aria-live="assertive">{announcement}</VisuallyHidden>
    </>
  );
}

interface LaneProps<Item, Lane> {
  lane: Lane;
  label: string;
  tone: Tone;
  count: number;
  summary?: ReactNode;
  /** Among many lanes, an empty one gives up its room. */
  narrow?: boolean;
  carrying: Carrying<Item, Lane>;
  query: Loadable<unknown> & {
    hasNextPage: boolean;
    isFetchingNextPage: boolean;
    fetchNextPage: () => unknown;
  };
  children: ReactNode;
}

export function BoardLane<Item, Lane>(props: LaneProps<Item, Lane>): ReactNode {
  const { lane, label, tone, count, summary, narrow, carrying, query, children } = props;
  const section = useRef<HTMLDivElement>(null);
  const isTarget = carrying.held?.over === lane;
  const isKeyedTo = isTarget && carrying.held?.byKeyboard;
  useEffect(() => {
    if (isKeyedTo) section.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isKeyedTo]);

  return (
    <Flex
      ref={section}
      role="group"
      aria-label={label}
      {...carrying.lane(lane)}
      direction="column"
      flex={narrow ? '0 0 8.75rem' : { base: '0 0 16rem', md: '1 0 13.5rem' }}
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
          <Box boxSize="2" borderRadius="full" bg={`${TONE_PALETTES[tone]}.solid`} />
          <Heading as="h2" textStyle="sm" whiteSpace="nowrap">
            {label}
          </Heading>
          <Span color="fg.muted" ms="auto">
            {count.toLocaleString('en-PH')}
          </Span>
        </Flex>
        <Box color="fg.muted" ps="3.5">
          {summary}
        </Box>
      </Box>
      <Stack flex="1" gap="1.5" px="1.5" pb="1.5" overflowY="auto" scrollbarWidth="thin">
        <Loaded query={query} skeleton={count > 0 && <Skeleton h="24" />}>
          {() => (
            <Stack as="ul" gap="1.5">
              {children}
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

interface CardProps<Item, Lane> {
  card: Card<Item, Lane>;
  to: string;
  carrying: Carrying<Item, Lane>;
  /** The same moves as a menu, for touch. False for someone who may not move it. */
  moves: Action[] | false;
  children: ReactNode;
}

export function BoardCard<Item, Lane>({
  card,
  to,
  carrying,
  moves,
  children,
}: CardProps<Item, Lane>): ReactNode {
  return (
    <LinkBox
      as="li"
      {...(moves && carrying.card(card))}
      p="2.5"
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="l2"
      boxShadow="xs"
      overflowWrap="anywhere"
      _hover={{ borderColor: 'border.emphasized' }}
      {...(carrying.held?.card.id === card.id && { borderStyle: 'dashed', borderColor: 'brand.solid' })}
    >
      <Flex align="start" justify="space-between" gap="1">
        <LinkOverlay asChild fontWeight="medium" lineClamp={2}>
          <Link
            to={to}
            draggable={false}
            {...(moves && { ...carrying.link(card), 'aria-describedby': KEYS_HINT_ID })}
          >
            {card.name}
          </Link>
        </LinkOverlay>
        {moves && (
          <Box mt="-1" me="-1" mb="-2" css={{ '& > button': { zIndex: 1 } }}>
            <ActionMenu label={`Move ${card.name}`} variant="ghost" size="xs" actions={moves} />
          </Box>
        )}
      </Flex>
      {children}
    </LinkBox>
  );
}
