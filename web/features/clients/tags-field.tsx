import { Button, Input, Wrap } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { fold } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { FieldFrame, type FieldProps, useField } from '#web/ui/form/field.tsx';

const SUGGESTIONS_SHOWN = 6;
const CHIP = { size: '2xs', minH: '6', maxW: 'full', borderRadius: 'full', fontWeight: 'normal' } as const;

/** Its value is a list of tags. What is being typed is already its last tag, so saving never drops it. */
export function TagsField<Values extends FieldValues>(props: FieldProps<Values, string[]>): ReactNode {
  const { value, onChange, input, frame } = useField<Values, string[]>(props, (tags) => tags.join(', '));
  const inUse = trpc.clients.tags.useQuery().data ?? [];
  const [typed, setTyped] = useState('');
  const chosen = (typed.trim() ? value?.slice(0, -1) : value) ?? [];
  const isNew = (tag: string, tags: string[]): boolean => !tags.some((other) => fold(other) === fold(tag));
  const spelt = (tag: string): string => inUse.find((known) => fold(known) === fold(tag)) ?? tag.trim();

  function show(tags: string[], text: string): void {
    const distinct = tags.filter((tag, index) => tag && isNew(tag, tags.slice(0, index)));
    setTyped(text);
    onChange(text.trim() ? [...distinct, spelt(text)] : distinct);
  }

  function type(text: string): void {
    const parts = text.split(',');
    show([...chosen, ...parts.slice(0, -1).map(spelt)], parts.at(-1)?.trimStart() ?? '');
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'Backspace' && !typed && !event.repeat) show(chosen.slice(0, -1), '');
    if (event.key !== 'Enter' || !typed.trim()) return;
    event.preventDefault();
    type(`${typed},`);
  }

  const suggestions = inUse.filter((tag) => fold(tag).includes(fold(typed)) && isNew(tag, chosen));
  return (
    <FieldFrame {...frame}>
      <Input
        {...input}
        autoComplete="off"
        placeholder="Type a tag, then Enter"
        value={typed}
        onChange={(event) => type(event.target.value)}
        onKeyDown={handleKey}
      />
      <Wrap gap="1.5" maxW="full" _empty={{ display: 'none' }}>
        {chosen.map((tag, index) => (
          <Button
            {...CHIP}
            key={tag}
            variant="subtle"
            colorPalette="brand"
            aria-label={`Remove ${tag}`}
            onClick={() => show(chosen.toSpliced(index, 1), typed)}
          >
            {tag}
            <X />
          </Button>
        ))}
        {suggestions.slice(0, SUGGESTIONS_SHOWN).map((tag) => (
          <Button
            {...CHIP}
            key={tag}
            variant="outline"
            color="fg.muted"
            aria-label={`Add ${tag}`}
            onClick={() => show([...chosen, tag], '')}
          >
            <Plus />
            {tag}
          </Button>
        ))}
      </Wrap>
    </FieldFrame>
  );
}
