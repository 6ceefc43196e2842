import { Box, Combobox, createListCollection, Input, Text } from '@chakra-ui/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { readRefusal } from '../refusal.ts';
import { useDebounced } from '../use-debounced.ts';
import { FieldFrame, type FieldProps, useField } from './field.tsx';

export interface Choice {
  id: string;
  label: string;
  detail?: string | null;
}

interface Props<Values extends FieldValues> extends FieldProps<Values, string> {
  placeholder?: string;
  search: (text: string) => Promise<Choice[]>;
  /** Names the record that the form starts with. */
  load: (id: string) => Promise<Choice>;
  /** A form that makes the record on the spot, from what was typed. It calls `done` with nothing if cancelled. */
  renderCreate?: (typed: string, done: (created?: Choice) => void) => ReactNode;
}

const CREATE = 'create';

/** Its value is the id of the chosen record. */
export function PickerField<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { value, onChange, input, frame } = useField<Values, string>(props, () => 'another one');
  const key = useId();
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState<string>();
  const [picked, setPicked] = useState<Choice>();
  const [creating, setCreating] = useState<string>();
  const wanted = typed?.trim() ?? '';
  const text = useDebounced(wanted);

  const found = useQuery({
    queryKey: [key, 'search', text],
    queryFn: () => props.search(text),
    enabled: isOpen,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const loaded = useQuery({
    queryKey: [key, 'load', value],
    queryFn: () => props.load(value ?? ''),
    enabled: Boolean(value) && picked?.id !== value,
  });
  const chosen = picked?.id === value ? picked : loaded.data;

  // Results for older text are withheld, so that a quick Enter cannot pick the wrong record.
  const isCurrent = text === wanted && found.isSuccess && !found.isPlaceholderData;
  const offer = props.renderCreate && wanted ? [{ id: CREATE, label: `Create “${wanted}”` }] : [];
  const items: Choice[] = isCurrent ? [...found.data, ...offer] : [];
  const collection = createListCollection({
    items,
    itemToValue: (item) => item.id,
    itemToString: (item) => item.label,
  });
  const [pointedAt, setPointedAt] = useState<string | null>(null);
  const highlighted = items.find((item) => item.id === pointedAt) ?? (wanted ? items[0] : undefined);

  function pick(choice: Choice | undefined): void {
    setTyped(undefined);
    if (choice?.id === CREATE) return setCreating(wanted);
    setCreating(undefined);
    if (!choice) return;
    setPicked(choice);
    onChange(choice.id);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') setTyped(undefined);
    // Until the text has found its record, Enter must not submit the form with the one chosen before.
    if (event.key === 'Enter' && wanted && !highlighted) event.preventDefault();
  }

  // Focus selects the name, so that typing replaces it. A name that loads later is not selected, and must go as well.
  const focusedEarly = useRef(false);

  function type(next: string): void {
    const late = focusedEarly.current && chosen && next.startsWith(chosen.label) ? chosen.label : '';
    focusedEarly.current = false;
    setTyped(next.slice(late.length));
    setPointedAt(null);
    if (next === '') onChange(null);
  }

  return (
    <>
      {' '}
      <FieldFrame
        {...frame}
        error={frame.error ?? (loaded.error ? readRefusal(loaded.error).message : undefined)}
      >
        <Combobox.Root
          collection={collection}
          openOnClick
          selectionBehavior="preserve"
          positioning={{ strategy: 'fixed', sameWidth: true }}
          value={[]}
          inputValue={typed ?? chosen?.label ?? ''}
          highlightedValue={highlighted?.id ?? null}
          onHighlightChange={({ highlightedValue }) => setPointedAt(highlightedValue)}
          onInputValueChange={({ inputValue, reason }) => reason === 'input-change' && type(inputValue)}
          onValueChange={(details) => pick(items.find((item) => item.id === details.value[0]))}
          onOpenChange={({ open }) => setOpen(open)}
        >
          <Combobox.Control>
            <Combobox.Input asChild unstyled>
              <Input
                ref={input.ref}
                pe="8"
                placeholder={props.placeholder ?? 'Type to search'}
                onFocus={(event) => {
                  focusedEarly.current = Boolean(value) && !chosen;
                  event.target.select();
                }}
                onBlur={() => setTyped(undefined)}
                onKeyDownCapture={handleKey}
              />
            </Combobox.Input>
            <Combobox.IndicatorGroup>
              <Combobox.Trigger />
            </Combobox.IndicatorGroup>
          </Combobox.Control>
          <Combobox.Positioner>
            <Combobox.Content boxShadow="lg" maxH="72">
              {items.map((item) => (
                <Combobox.Item
                  key={item.id}
                  item={item}
                  justifyContent="start"
                  color={item.id === CREATE ? 'brand.fg' : undefined}
                >
                  {item.id === CREATE && <Plus size={14} />}
                  <Box truncate flexShrink="0" maxW="full">
                    {item.label}
                  </Box>
                  {item.detail && (
                    <Box truncate color="fg.muted">
                      {item.detail}
                    </Box>
                  )}
                </Combobox.Item>
              ))}
              {items.length === 0 && (
                <Text role="option" aria-disabled aria-selected={false} px="2" py="1.5" color="fg.muted">
                  {found.error
                    ? readRefusal(found.error).message
                    : isCurrent
                      ? 'Nothing found'
                      : 'Searching...'}
                </Text>
              )}
            </Combobox.Content>
          </Combobox.Positioner>
        </Combobox.Root>
      </FieldFrame>
      {creating !== undefined && !isOpen && props.renderCreate?.(creating, pick)}
    </>
  );
}
