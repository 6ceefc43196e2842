import { chakra, type SystemStyleObject } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { AllTick, RowTick, TICK_WIDTH } from './tick.tsx';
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

/** Text that was cut short shows whole under the pointer. */
function titleIfCut({ target }: MouseEvent): void {
  if (!(target instanceof HTMLElement) || !target.matches('td, [data-row-link]')) return;
  target.title = target.scrollWidth > target.clientWidth ? target.innerText : '';
}

export function ListTable<Row extends { id: string }, Sort extends string>(
  props: Props<Row, Sort>,
): ReactNode {
  const { label, state, rows, columns, href, selection } = props;
  const navigate = useNavigate();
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
              <AllTick selection={selection} count={rows.length} />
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
      <tbody onMouseOver={titleIfCut}>
        {rows.map((row, position) => (
          <tr
            key={row.id}
            data-selected={selection?.has(row) || undefined}
            onClick={(event) => openRow(event, row)}
          >
            {selection && (
              <td>
                <RowTick selection={selection} row={row} position={position} />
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
