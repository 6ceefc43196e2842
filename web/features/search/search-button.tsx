import { Button, Kbd, Span } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { lazily } from '#web/ui/lazy.ts';

const Palette = lazily(async () => (await import('./palette.tsx')).Palette);

const PROMPT = 'Search clients, bookings, quotes...';

export function SearchButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [query, setQuery] = useState('');

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key?.toLowerCase() === 'k' && (event.metaKey || event.ctrlKey)) {
        event.preventDefault();
        setQuery('');
        setOpen((open) => !open);
      } else if (isOpen && !document.activeElement?.hasAttribute('cmdk-input') && event.key?.length === 1) {
        // People type straight on, and the first opening has still to fetch the palette.
        event.preventDefault();
        setQuery((typed) => typed + event.key);
      }
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [isOpen]);

  return (
    <>
      <Button
        variant={{ base: 'ghost', lg: 'outline' }}
        w={{ lg: '22rem' }}
        px={{ base: '0', lg: '2.5' }}
        color={{ lg: 'fg.muted' }}
        fontWeight="normal"
        aria-label={PROMPT}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => {
          setQuery('');
          setOpen(true);
        }}
      >
        <Search />
        <Span hideBelow="lg" flex="1" textAlign="start">
          {PROMPT}
        </Span>
        <Kbd hideBelow="lg" size="sm" variant="subtle" fontFamily="body" aria-hidden>
          {/Mac|iPhone|iPad/.test(navigator.userAgent) ? 'Cmd+K' : 'Ctrl+K'}
        </Kbd>
      </Button>
      <Suspense>
        {isOpen && <Palette query={query} onQueryChange={setQuery} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
