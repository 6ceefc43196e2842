import { Input, InputGroup, Kbd } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useDebounced } from '../use-debounced.ts';

interface Props {
  label: string;
  value: string;
  onChange: (search: string) => void;
}

export function SearchBox({ label, value, onChange }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(value);
  const settled = useDebounced(text);
  const sent = useRef(value);

  const send = useEffectEvent((search: string) => {
    if (search === sent.current) return;
    sent.current = search;
    onChange(search);
  });
  useEffect(() => send(settled), [settled]);

  // Follows a change made elsewhere, but not the late echo of its own, which would undo newer typing.
  useEffect(() => {
    if (value !== sent.current) setText(value);
    sent.current = value;
  }, [value]);

  useEffect(() => {
    const focusOnSlash = (event: KeyboardEvent): void => {
      const busy =
        event.target instanceof Element &&
        event.target.closest('input, textarea, select, [role$=dialog], [contenteditable]');
      if (event.key !== '/' || busy) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);

  return (
    <InputGroup
      w={{ base: 'full', md: '60' }}
      startElement={<Search size={14} />}
      startElementProps={{ px: '2.5' }}
      endElement={
        text ? undefined : (
          <Kbd size="sm" variant="subtle" hideBelow="md" aria-hidden>
            /
          </Kbd>
        )
      }
      endElementProps={{ px: '2', pointerEvents: 'none' }}
    >
      <Input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        textOverflow="ellipsis"
        h={{ md: '8' }}
        borderColor="gray.border"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </InputGroup>
  );
}
