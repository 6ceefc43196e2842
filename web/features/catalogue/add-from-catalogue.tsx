import { Button, Flex, Input, Span, Stack } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Currency } from '#shared/currency.ts';
import { money } from './labels.tsx';
import { type CatalogueItem, useCatalogueSearch } from './use-catalogue-search.ts';

interface Props {
  currency: Currency;
  day: string | null | undefined;
  /** Without lines, for a blank one. */
  onAdd: (lines?: CatalogueItem['lines']) => void;
}

export function AddFromCatalogue({ currency, day, onAdd }: Props): ReactNode {
  const [text, setText] = useState('');
  const items = useCatalogueSearch(text, day).filter((item) => item.currency === currency);
  const box = useRef<HTMLDivElement>(null);
  // The field is last in its form, so on a phone its matches would open out of sight.
  useEffect(() => {
    if (items.length > 0) box.current?.scrollIntoView({ block: 'nearest' });
  }, [items.length]);
  function add(item: CatalogueItem | undefined): void {
    if (!item) return;
    onAdd(item.lines);
    setText('');
  }
  return (
    <Stack ref={box} gap="1">
      <Flex gap="2">
        <Input
          aria-label="Add from the catalogue"
          placeholder={`Add a service priced in ${currency}`}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add(items[0]);
          }}
        />
        <Button variant="outline" onClick={() => onAdd()}>
          <Plus /> Blank line
        </Button>
      </Flex>
      {items.map((item) => (
        <Button
          key={item.id}
          variant="ghost"
          justifyContent="space-between"
          fontWeight="normal"
          onClick={() => add(item)}
        >
          <Span truncate>{item.name}</Span>
          {money(item.unitPrice, currency)}
        </Button>
      ))}
    </Stack>
  );
}
