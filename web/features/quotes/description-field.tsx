import { Box, Flex, Input } from '@chakra-ui/react';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { formatMoney } from '#shared/currency.ts';
import { plural } from '#shared/text.ts';
import { type CatalogueItem, useCatalogueSearch } from '#web/features/catalogue/use-catalogue-search.ts';
import { FieldFrame, useField } from '#web/ui/form/field.tsx';
import type { LinePath, LinesForm } from './document-values.ts';

interface Props {
  at: LinePath;
  onPick: (item: CatalogueItem) => void;
}

/** Free text, with suggestions from the catalogue. None is chosen until an arrow key says so, so Enter keeps the text. */
export function DescriptionField({ at, onPick }: Props): ReactNode {
  const { control } = useFormContext<LinesForm>();
  const { value, onChange, input, frame } = useField<LinesForm, string>({
    control,
    name: `${at}.description`,
    label: 'Description',
  });
  const listId = useId();
  const [sought, setSought] = useState('');
  const [activeId, setActiveId] = useState<string>();
  const items = useCatalogueSearch(sought, useWatch({ control, name: 'startDate' }));
  const position = items.findIndex(({ id }) => id === activeId);
  const active = items[position];

  function seek(text: string): void {
    setSought(text);
    setActiveId(undefined);
  }

  function pick(item: CatalogueItem): void {
    seek('');
    onPick(item);
  }

  function handleKey(event: KeyboardEvent): void {
    if (items.length === 0 || event.altKey || event.shiftKey) return;
    if (event.key === 'ArrowDown') setActiveId((items[position + 1] ?? items[0])?.id);
    else if (event.key === 'ArrowUp') setActiveId(items.at(Math.max(position, 0) - 1)?.id);
    else if (event.key === 'Escape') seek('');
    else if (active && (event.key === 'Enter' || event.key === 'Tab')) pick(active);
    else return;
    event.preventDefault();
  }

  return (
    <FieldFrame {...frame}>
      <Box position="relative" w="full">
        <Input
          {...input}
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={items.length > 0}
          aria-controls={items.length > 0 ? listId : undefined}
          aria-activedescendant={active && listId + active.id}
          autoComplete="off"
          placeholder="Search the catalogue, or type anything"
          value={value ?? ''}
          onChange={({ target }) => {
            onChange(target.value);
            seek(target.value);
          }}
          onKeyDown={handleKey}
          onBlur={() => {
            seek('');
            input.onBlur();
          }}
        />
        {items.length > 0 && (
          <Box
            id={listId}
            role="listbox"
            aria-label="From the catalogue"
            position="absolute"
            zIndex="dropdown"
            top="calc(100% + 4px)"
            w={{ base: 'full', xl: 'max(100%, 32rem)' }}
            p="1"
            bg="bg.panel"
            borderWidth="1px"
            borderRadius="l2"
            boxShadow="lg"
            onMouseDown={(event) => event.preventDefault()}
          >
            {items.map((item) => (
              <Flex
                key={item.id}
                id={listId + item.id}
                role="option"
                aria-selected={item === active}
                gap="3"
                px="2"
                py={{ base: '2.5', md: '1.5' }}
                borderRadius="l1"
                cursor="button"
                _selected={{ bg: 'brand.subtle' }}
                _hover={{ bg: 'bg.muted' }}
                onClick={() => pick(item)}
              >
                <Box flex="1" minW="0" overflowWrap="anywhere">
                  {item.name}{' '}
                  <Box as="span" color="fg.muted" fontSize="xs">
                    {item.type === 'package'
                      ? `Package of ${plural(item.lines.length, 'line')}`
                      : item.lines[0]?.supplier?.name}
                  </Box>
                </Box>
                <Box fontVariantNumeric="tabular-nums">{formatMoney(item.unitPrice, item.currency)}</Box>
              </Flex>
            ))}
          </Box>
        )}
      </Box>
    </FieldFrame>
  );
}
