import { Box, Flex, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { AllTick, RowTick, TICK_WIDTH } from './tick.tsx';
import type { Selection } from './use-selection.ts';

/** A row as two short lines. All of it is one link, so none of its parts may be. */
export interface StackedRow {
  title: ReactNode;
  subtitle?: ReactNode;
  value?: ReactNode;
  status?: ReactNode;
}

interface Props<Row> {
  label: string;
  rows: Row[];
  stacked: (row: Row) => StackedRow;
  href: (row: Row) => string;
  selection: Selection<Row> | undefined;
}

/** A finger's target is the whole height of the row. */
const TICKS = {
  '& label': { minW: `${TICK_WIDTH}px`, flexShrink: 0, gap: '4', ps: '1' },
  '& label + a': { pe: '1' },
};

function Lines({ to, title, subtitle, value, status }: StackedRow & { to: string }): ReactNode {
  return (
    <Grid
      asChild
      flex="1"
      minW="0"
      templateColumns="minmax(0, 1fr) auto"
      alignItems="center"
      gap="3"
      py="2"
      minH="14"
      _hover={{ bg: 'bg.subtle' }}
    >
      <Link to={to} data-row-link>
        <div>
          <Box truncate fontWeight="medium">
            {title}
          </Box>
          <Box truncate color="fg.muted">
            {subtitle}
          </Box>
        </div>
        <Flex direction="column" align="end" gap="0.5">
          {value}
          {status}
        </Flex>
      </Link>
    </Grid>
  );
}

export function StackedRows<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const { label, rows, stacked, href, selection } = props;
  return (
    <Box css={TICKS}>
      {selection && <AllTick selection={selection} count={rows.length} isLabelled />}
      <Box as="ul" aria-label={label} borderTopWidth="1px">
        {rows.map((row, position) => (
          <Flex
            as="li"
            key={row.id}
            borderBottomWidth="1px"
            borderColor="border.muted"
            bg={selection?.has(row) ? 'brand.subtle' : undefined}
          >
            {selection && <RowTick selection={selection} row={row} position={position} />}
            <Lines {...stacked(row)} to={href(row)} />
          </Flex>
        ))}
      </Box>
    </Box>
  );
}
