import { Box, IconButton } from '@chakra-ui/react';
import { Sparkles } from 'lucide-react';
import { type ReactNode, Suspense, useCallback, useEffect, useRef, useState } from 'react';
import { lazily } from '#web/ui/lazy.ts';

const ChatDialog = lazily(async () => (await import('./chat-dialog.tsx')).ChatDialog);

const SCROLL_HIDE_MS = 600;

/** Where a page has buttons along its foot. On a wide screen the foot makes room instead. */
const OVER_A_FOOT = 'body:has([data-page-foot]) &';

/** On a phone a list's bulk actions take the whole foot, and would be covered. */
const OVER_BULK_ACTIONS = 'body:has([data-bulk-bar]) &';

function useIsScrolling(): boolean {
  const [isScrolling, setIsScrolling] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function note(): void {
      setIsScrolling(true);
      clearTimeout(timer);
      timer = setTimeout(() => setIsScrolling(false), SCROLL_HIDE_MS);
    }
    addEventListener('scroll', note, { passive: true });
    return () => {
      removeEventListener('scroll', note);
      clearTimeout(timer);
    };
  }, []);
  return isScrolling;
}

/** The floating button. Once opened, the dialog stays mounted, so that closing it loses no answer and no typing. */
export function Assistant(): ReactNode {
  const [state, setState] = useState<'unused' | 'open' | 'closed'>('unused');
  const button = useRef<HTMLButtonElement>(null);
  const isScrolling = useIsScrolling();
  const close = useCallback(() => setState('closed'), []);
  useEffect(() => {
    if (state === 'closed') button.current?.focus();
  }, [state]);

  return (
    <Box as="aside" aria-label="Assistant" _print={{ display: 'none' }}>
      {/* Room to scroll a page's last row clear of the button. */}
      <Box h="12" css={{ [OVER_A_FOOT]: { h: '0' } }} />
      <IconButton
        ref={button}
        aria-label="AI Assistant"
        aria-haspopup="dialog"
        data-corner-button
        title="AI Assistant"
        display={state === 'open' ? 'none' : undefined}
        position="fixed"
        insetEnd="4"
        zIndex="docked"
        boxSize="11"
        borderRadius="full"
        boxShadow="lg"
        opacity={isScrolling ? 0 : 1}
        pointerEvents={isScrolling ? 'none' : undefined}
        transition="opacity 0.15s"
        css={{
          bottom: '4',
          [OVER_A_FOOT]: { bottom: { base: '32', md: '4' } },
          [OVER_BULK_ACTIONS]: { hideBelow: 'md' },
        }}
        onClick={() => setState('open')}
      >
        <Sparkles />
      </IconButton>
      <Suspense>{state !== 'unused' && <ChatDialog isOpen={state === 'open'} onClose={close} />}</Suspense>
    </Box>
  );
}
