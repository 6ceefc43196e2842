import { Box, Flex, Span, Stack, Table } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Maybe, present } from './action.tsx';

interface SimpleColumn<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  align?: 'end';
  hideOnPhone?: boolean;
  /** Buttons, whose heading is only for screen readers. */
  controls?: boolean;
}

interface Total {
  label: string;
  value: ReactNode;
  strong?: boolean;
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  columns: readonly Maybe<SimpleColumn<Row>>[];
  totals?: readonly Maybe<Total>[];
}

/** For rows that are all at hand, such as a document's lines. */
export function SimpleTable<Row>({ label, rows, columns, totals }: Props<Row>): ReactNode {
  const shown = present(columns);
  const look = ({
    align,
    hideOnPhone,
    controls,
  }: SimpleColumn<Row>): Table.CellProps & Table.ColumnHeaderProps => ({
    px: '3',
    ...(controls && { w: '0', ps: '0' }),
    hideBelow: hideOnPhone ? 'md' : undefined,
    ...(align
      ? { textAlign: 'end', whiteSpace: 'nowrap' }
      : { overflowWrap: 'anywhere', fontVariantNumeric: 'normal' }),
  });

  return (
    <Box borderWidth="1px" borderRadius="l3" overflow="hidden" position="relative">
      <Table.Root size="sm" aria-label={label}>
        <Table.Header>
          <Table.Row bg="bg.subtle">
            {shown.map((column) => (
              <Table.ColumnHeader
                key={column.header}
                {...look(column)}
                overflowWrap="normal"
                color="fg.muted"
                fontSize="xs"
              >
                {column.controls ? <Span srOnly>{column.header}</Span> : column.header}
              </Table.ColumnHeader>
            ))}
          </Table.Row>
        </Table.Header>
        <Table.Body>
          {rows.map((row, index) => (
            <Table.Row key={index} _last={{ '& td': { borderBottomWidth: 0 } }}>
              {shown.map((column) => (
                <Table.Cell
                  key={column.header}
                  {...look(column)}
                  borderColor="border.muted"
                  verticalAlign="top"
                >
                  {column.cell(row)}
                </Table.Cell>
              ))}
            </Table.Row>
          ))}
        </Table.Body>
      </Table.Root>
      {totals && (
        <Stack as="dl" gap="1.5" p="3" align="end" borderTopWidth="1px" bg="bg.subtle">
          {present(totals).map((total) => (
            <Flex
              key={total.label}
              w={{ base: 'full', sm: '72' }}
              gap="4"
              justify="space-between"
              fontWeight={total.strong ? 'semibold' : undefined}
            >
              <Box as="dt" color={total.strong ? 'fg' : 'fg.muted'}>
                {total.label}
              </Box>
              <dd>{total.value}</dd>
            </Flex>
          ))}
        </Stack>
      )}
    </Box>
  );
}
