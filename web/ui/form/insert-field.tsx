import { NativeSelect } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  /** Each merge field, and what to call it. */
  fields: readonly (readonly [string, string])[];
  target: () => HTMLInputElement | HTMLTextAreaElement | null | undefined;
  onInsert: (text: string) => void;
  /** Types the field where there is no target, as in formatted text. */
  otherwise?: (field: string) => void;
}

/** Puts a merge field where the caret was. */
export function InsertField({ fields, target, onInsert, otherwise }: Props): ReactNode {
  function insert(field: string): void {
    const box = target();
    if (!box) return otherwise?.(`{{${field}}}`);
    box.setRangeText(`{{${field}}}`, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
    onInsert(box.value);
    box.focus();
  }

  return (
    <NativeSelect.Root w="52">
      <NativeSelect.Field
        aria-label="Insert a field"
        value=""
        onChange={(event) => insert(event.target.value)}
      >
        <option value="">Insert a field…</option>
        {fields.map(([field, label]) => (
          <option key={field} value={field}>
            {label}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}
