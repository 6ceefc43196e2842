import { Box, Button, Flex, IconButton, Stack, Text, Textarea } from '@chakra-ui/react';
import { SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import {
  APOLOGY,
  ASSISTANT_SETTINGS_PATH,
  FIRST_SUGGESTIONS,
  MAX_MESSAGE_LENGTH,
} from '#shared/features/assistant.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { Exchange, PendingExchange } from './messages.tsx';
import type { Chat } from './use-chat.ts';
import { Welcome } from './welcome.tsx';

const NEAR_THE_END_PX = 48;

export function ChatBody({ chat, isShown }: { chat: Chat; isShown: boolean }): ReactNode {
  const { query, turns, pending, problem } = chat;
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLTextAreaElement>(null);
  const log = useRef<HTMLDivElement>(null);
  // Someone who has scrolled back to read is left there.
  const followsTheEnd = useRef(true);

  useEffect(() => {
    if (isShown) input.current?.focus();
  }, [isShown]);
  useLayoutEffect(() => {
    if (followsTheEnd.current) log.current?.scrollTo({ top: log.current.scrollHeight });
  });

  const isTooLong = typed.trim().length > MAX_MESSAGE_LENGTH;
  const canSend = Boolean(query.data) && !pending && typed.trim() !== '' && !isTooLong;
  const last = turns.at(-1);

  function send(message: string): void {
    followsTheEnd.current = true;
    input.current?.focus();
    void chat.send(message).then((isAnswered) => isAnswered || setTyped((now) => now || message));
  }

  function sendTyped(): void {
    if (!canSend) return;
    setTyped('');
    send(typed.trim());
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    sendTyped();
  }

  return (
    <Flex direction="column" flex="1" minH="0" display={isShown ? 'flex' : 'none'} borderTopWidth="1px">
      <Stack
        ref={log}
        role="log"
        aria-label="Conversation"
        tabIndex={0}
        position="relative"
        flex="1"
        gap="5"
        p="4"
        overflowY="auto"
        overscrollBehavior="contain"
        focusVisibleRing="inside"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          followsTheEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
        }}
      >
        <Loaded query={query}>
          {({ isConfigured }) => (
            <>
              {turns.length === 0 && !pending && <Welcome />}
              {turns.length === 0 && !isConfigured && (
                <Notice tone="warning">
                  It needs an API key first. <TextLink to={ASSISTANT_SETTINGS_PATH}>Set it up</TextLink> with
                  OpenAI or a local model.
                </Notice>
              )}
              {turns.map((turn) => (
                <Exchange key={turn.id} turn={turn} />
              ))}
              {pending && <PendingExchange pending={pending} onStop={chat.stop} />}
              {problem && (
                <Stack gap="3">
                  <Text>{APOLOGY}</Text>
                  <Notice tone="warning">{problem}</Notice>
                </Stack>
              )}
              {!pending && isConfigured && (
                <Flex role="group" aria-label="Suggestions" mt="auto" gap="1.5" wrap="wrap">
                  {last?.problem && (
                    <Button size="xs" borderRadius="full" onClick={() => send(last.message)}>
                      Try again
                    </Button>
                  )}
                  {(last?.suggestions ?? FIRST_SUGGESTIONS).map((idea) => (
                    <Button
                      key={idea}
                      size="xs"
                      variant="outline"
                      borderRadius="full"
                      onClick={() => send(idea)}
                    >
                      {idea}
                    </Button>
                  ))}
                </Flex>
              )}
            </>
          )}
        </Loaded>
      </Stack>
      <Box p="3" borderTopWidth="1px">
        <Flex gap="2" align="end">
          <Textarea
            ref={input}
            aria-label="Your question"
            placeholder="Ask about clients, sales or deadlines"
            rows={1}
            autoresize
            maxH="32"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            onKeyDown={sendOnEnter}
          />
          <IconButton aria-label="Send" disabled={!canSend} onClick={sendTyped}>
            <SendHorizontal />
          </IconButton>
        </Flex>
        {isTooLong && (
          <Text role="alert" mt="1.5" textStyle="xs" color="fg.error">
            Use at most {MAX_MESSAGE_LENGTH.toLocaleString('en-PH')} characters.
          </Text>
        )}
      </Box>
    </Flex>
  );
}
