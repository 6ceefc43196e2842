import { Badge, Button, Flex, Heading, IconButton, useBreakpointValue } from '@chakra-ui/react';
import { Global } from '@emotion/react';
import { ChevronUp, Minus, X } from 'lucide-react';
import { type MouseEvent, type ReactNode, useId, useState } from 'react';
import { attempt } from '#web/ui/action.tsx';
import { ChatBody } from './chat-body.tsx';
import { useChat } from './use-chat.ts';

const WIDTH = '27rem';
const TOASTS = '[data-scope="toast"][data-part="group"]';

/** It lies over the page without blocking it, so that a record can be read beside the answer. */
export function ChatDialog({ isOpen, onClose }: { isOpen: boolean; onClose: () => void }): ReactNode {
  const chat = useChat();
  const titleId = useId();
  const [isMinimized, setIsMinimized] = useState(false);
  const isPhone = useBreakpointValue({ base: true, md: false }, { ssr: false });

  // Toasts rise in the same corner, and would cover the place to type and the newest card's buttons.
  const onPhone = isMinimized ? '0 -4rem' : '0 calc(11rem - 100dvh)';
  const toastShift = isPhone ? onPhone : `calc(-1rem - ${WIDTH}) 0`;

  function close(): void {
    setIsMinimized(false);
    onClose();
  }

  // On a phone it fills the screen, and would hide the page that a link has opened.
  function makeWayForLink({ target }: MouseEvent): void {
    if (isPhone && target instanceof Element && target.closest('a')) setIsMinimized(true);
  }

  return (
    <Flex
      role="dialog"
      aria-labelledby={titleId}
      display={isOpen ? 'flex' : 'none'}
      direction="column"
      position="fixed"
      zIndex="overlay"
      insetEnd={{ base: '0', md: '4' }}
      bottom={{ base: '0', md: '4' }}
      w={{ base: 'full', md: WIDTH }}
      h={isMinimized ? 'auto' : { base: '100dvh', md: '600px' }}
      maxH={{ md: 'calc(100dvh - 2rem)' }}
      bg="bg.panel"
      borderWidth={{ md: '1px' }}
      borderTopWidth="1px"
      borderRadius={{ md: 'l3' }}
      boxShadow="xl"
      onClick={makeWayForLink}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      {isOpen && <Global styles={{ [TOASTS]: { translate: toastShift } }} />}
      <Flex align="center" gap="1" py="2" ps="4" pe="2">
        <Heading id={titleId} as="h2" textStyle="sm" whiteSpace="nowrap">
          AI Assistant
        </Heading>
        <Badge colorPalette="sun" ms="1" me="auto">
          Admin Only
        </Badge>
        {!isMinimized && (
          <Button
            variant="ghost"
            disabled={Boolean(chat.pending) || chat.turns.length === 0}
            onClick={() => void attempt(chat.clear)}
          >
            Clear
          </Button>
        )}
        <IconButton
          variant="ghost"
          aria-label={isMinimized ? 'Restore' : 'Minimize'}
          onClick={() => setIsMinimized(!isMinimized)}
        >
          {isMinimized ? <ChevronUp /> : <Minus />}
        </IconButton>
        <IconButton variant="ghost" aria-label="Close" onClick={close}>
          <X />
        </IconButton>
      </Flex>
      <ChatBody chat={chat} isShown={isOpen && !isMinimized} />
    </Flex>
  );
}
