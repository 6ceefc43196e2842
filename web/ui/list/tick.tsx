import { Checkbox } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Selection } from './use-selection.ts';

export const TICK_WIDTH = 36;

interface Props {
  label: string;
  checked: boolean | 'indeterminate';
  onChange: () => void;
  /** Shows the label, where no heading explains the box. */
  isLabelled?: boolean;
}

function Tick({ label, checked, onChange, isLabelled }: Props): ReactNode {
  return (
    <Checkbox.Root
      size="sm"
      colorPalette="brand"
      display="flex"
      minH="8"
      checked={checked}
      onCheckedChange={onChange}
    >
      <Checkbox.HiddenInput aria-label={label} aria-labelledby={undefined} />
      <Checkbox.Control />
      {isLabelled && (
        <Checkbox.Label color="fg.muted" fontWeight="normal">
          {label}
        </Checkbox.Label>
      )}
    </Checkbox.Root>
  );
}

export function RowTick<Row>(props: { selection: Selection<Row>; row: Row; position: number }): ReactNode {
  const { selection, row, position } = props;
  return (
    <Tick
      label={`Select row ${position + 1}`}
      checked={selection.has(row)}
      onChange={() => selection.toggle(row)}
    />
  );
}

export function AllTick<Row>(props: {
  selection: Selection<Row>;
  count: number;
  isLabelled?: boolean;
}): ReactNode {
  const { selection, count, isLabelled } = props;
  const allSelected = selection.rows.length === count;
  return (
    <Tick
      label="Select all"
      isLabelled={isLabelled}
      checked={allSelected || (selection.rows.length > 0 && 'indeterminate')}
      onChange={() => selection.setAll(!allSelected)}
    />
  );
}
