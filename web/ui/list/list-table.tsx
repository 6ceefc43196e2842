import { Checkbox, chakra, type SystemStyleObject } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import type { ListState } from './use-list-state.ts';
import type { Selection } from './use-selection.ts';

export interface Column<Row, Sort extends string> {
  header: string;
  cell: (row: Row) => ReactNode;
  sort?: Sort;
  /** In pixels. Columns without one share what is left. */
  width?: number;
  align?: 'end';
  muted?: boolean;
  /** Dropped when the list is short of room. */
  secondary?: boolean;
}

interface Props<Row, Sort extends string> {
  label: string;
  state: ListState<Sort>;
  rows: Row[];
  columns: Column<Row, Sort>[];
  href: (row: Row) => string;
  selection: Selection<Row> | undefined;
}

export const TICK_WIDTH = 36;

// Styled once from the table, so that hundreds of cells cost no style work each.
const TABLE: SystemStyleObject = {
  width: 'full',
  tableLayout: 'fixed',
  '& th, & td': {
    h: '9',
    px: '2.5',
    textAlign: 'start',
    whiteSpace: 'nowrap',
    overflow: 'hidden',
    textOverflow: 'ellipsis',
  },
  '& th': {
    position: 'sticky',
    top: '12',
    zIndex: 1,
    bg: 'bg',
    color: 'fg.muted',
    fontSize: 'xs',
    fontWeight: 'medium',
    boxShadow: 'inset 0 -1px {colors.border}',
  },
  '& th button': {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '1',
    h: '6',
    cursor: 'button',
    _hover: { color: 'fg' },
  },
  '& th[aria-sort]': { color: 'fg' },
  '& tbody tr': {
    cursor: 'pointer',
    borderBottomWidth: '1px',
    borderColor: 'border.muted',
    _hover: { bg: 'bg.subtle' },
  },
  '& tbody tr[data-selected]': { bg: 'brand.subtle' },
  '& tbody tr:has([data-row-link]:focus-visible)': {
    bg: 'bg.muted',
    outline: '2px solid {colors.brand.solid}',
    outlineOffset: '-2px',
  },
  '& [data-row-link]': {
    display: 'block',
    truncate: true,
    lineHeight: '1.5rem',
    fontWeight: 'medium',
    _focusVisible: { outline: 'none' },
  },
  '& [data-align]': { textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
  '& td[data-muted]': { color: 'fg.muted' },
};

function Tick(props: { label: string; checked: boolean | 'indeterminate'; onChange: () => void }): ReactNode {
  return (
    <Checkbox.Root
      size="sm"
      colorPalette="brand"
      display="flex"
      h="8"
      checked={props.checked}
      onCheckedChange={props.onChange}
    >
      <Checkbox.HiddenInput aria-label={props.label} aria-labelledby={undefined} />
      <Checkbox.Control />
    </Checkbox.Root>
  );
}

export function ListTable<Row extends { id: string }, Sort extends string>(
  props: Props<Row, Sort>,
): ReactNode {
  const { label, state, rows, columns, href, selection } = props;
  const navigate = useNavigate();
  const allSelected = selection?.rows.length === rows.length;
  const Arrow = state.order === 'asc' ? ArrowUp : ArrowDown;

  function sortBy(sort: Sort): void {
    const reversed = state.order === 'asc' ? 'desc' : 'asc';
    state.change({ sort, order: sort === state.sort ? reversed : state.sorts[sort] });
  }

  function openRow(event: MouseEvent, row: Row): void {
    const onControl =
      event.target instanceof Element && event.target.closest('a, button, label, [role=menu]');
    if (onControl || getSelection()?.toString()) return;
    if (event.metaKey || event.ctrlKey) open(href(row));
    else void navigate(href(row));
  }

  const flags = ({ align, muted }: Column<Row, Sort>): object => ({
    'data-align': align,
    'data-muted': muted || undefined,
  });

  return (
    <chakra.table aria-label={label} css={TABLE}>
      <thead>
        <tr>
          {selection && (
            <th style={{ width: TICK_WIDTH }} aria-label="Select">
              <Tick
                label="Select all"
                checked={allSelected || (selection.rows.length > 0 && 'indeterminate')}
                onChange={() => selection.setAll(!allSelected)}
              />
            </th>
          )}
          {columns.map((column) => {
            const { header, sort, width } = column;
            const direction = state.order === 'asc' ? 'ascending' : 'descending';
            return (
              <th
                key={header}
                scope="col"
                style={{ width }}
                aria-sort={sort === state.sort ? direction : undefined}
                {...flags(column)}
              >
                {sort ? (
                  <button type="button" onClick={() => sortBy(sort)}>
                    {header}
                    {sort === state.sort && <Arrow size={12} />}
                  </button>
                ) : (
                  header
                )}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, position) => (
          <tr
            key={row.id}
            data-selected={selection?.has(row) || undefined}
            onClick={(event) => openRow(event, row)}
          >
            {selection && (
              <td>
                <Tick
                  label={`Select row ${position + 1}`}
                  checked={selection.has(row)}
                  onChange={() => selection.toggle(row)}
                />
              </td>
            )}
            {columns.map((column, index) => (
              <td key={column.header} {...flags(column)}>
                {index === 0 ? (
                  <Link to={href(row)} data-row-link>
                    {column.cell(row)}
                  </Link>
                ) : (
                  column.cell(row)
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </chakra.table>
  );
}
