import { Box, Button, Flex, Spinner, Stack, Text, VisuallyHidden } from '@chakra-ui/react';
import { memo, type ReactNode } from 'react';
import { formatTime } from '#shared/days.ts';
import type { Turn } from '#shared/features/assistant.ts';
import { Markdown } from '#web/ui/markdown.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { ChangeCard } from './card.tsx';
import type { Pending } from './use-chat.ts';

/** A note could talk a model into putting a client's details in an outside address, so those stay text. */
const onlyInApp = (href: string): string | null => (href.startsWith('/') ? href : null);

export function Reply({ children }: { children: string }): ReactNode {
  return <Markdown resolveLink={onlyInApp}>{children}</Markdown>;
}

export const toolsInWords = (tools: string[]): string => [...new Set(tools)].join(', ').replaceAll('_', ' ');

function Question({ children }: { children: string }): ReactNode {
  return (
    <Box
      alignSelf="end"
      maxW="85%"
      px="3"
      py="2"
      bg="brand.subtle"
      borderRadius="l3"
      whiteSpace="pre-wrap"
      overflowWrap="anywhere"
    >
      <VisuallyHidden>You: </VisuallyHidden>
      {children}
    </Box>
  );
}

export const Exchange = memo(function Exchange({ turn }: { turn: Turn }): ReactNode {
  const { message, reply, problem, type, tools, cards, createdAt } = turn;
  const unlinked = turn.links.filter(({ link }) => !reply.includes(`(${link})`));
  const footnote = [formatTime(createdAt), type === 'stopped' && 'Stopped', toolsInWords(tools)];
  return (
    <Stack gap="3">
      <Question>{message}</Question>
      {reply && <Reply>{reply}</Reply>}
      {problem && <Notice tone="warning">{problem}</Notice>}
      {unlinked.length > 0 && (
        <Flex gap="1" columnGap="4" wrap="wrap" overflowWrap="anywhere" lineHeight="1.75">
          {unlinked.map(({ name, link }) => (
            <TextLink key={link} to={link}>
              {name}
            </TextLink>
          ))}
        </Flex>
      )}
      {cards.map((card) => (
        <ChangeCard key={card.id} card={card} />
      ))}
      <Text mt="-1.5" textStyle="xs" color="fg.muted">
        {footnote.filter(Boolean).join(' · ')}
      </Text>
    </Stack>
  );
});

export function PendingExchange({ pending, onStop }: { pending: Pending; onStop: () => void }): ReactNode {
  return (
    <Stack gap="3">
      <Question>{pending.message}</Question>
      {/* A screen reader hears the answer once, when it is whole. */}
      {pending.text && (
        <Box aria-live="off">
          <Reply>{pending.text}</Reply>
        </Box>
      )}
      <Flex gap="2" align="center" color="fg.muted">
        <Spinner size="xs" flexShrink="0" />
        <Text flexShrink="0">AI is thinking...</Text>
        <Text textStyle="xs" truncate>
          {pending.tool && toolsInWords([pending.tool])}
        </Text>
        <Button size="xs" variant="ghost" ms="auto" onClick={onStop}>
          Stop
        </Button>
      </Flex>
    </Stack>
  );
}
