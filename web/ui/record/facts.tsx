import { Box, Grid, Span } from '@chakra-ui/react';
import { Fragment, type ReactNode } from 'react';
import { type Maybe, present } from '../action.tsx';

export interface Fact {
  label: string;
  value: ReactNode;
}

export function Facts({ facts }: { facts: readonly Maybe<Fact>[] }): ReactNode {
  return (
    <Grid as="dl" templateColumns="fit-content(7.5rem) minmax(0, 1fr)" columnGap="5" rowGap="2.5">
      {present(facts).map(({ label, value }) => (
        <Fragment key={label}>
          <Box as="dt" color="fg.muted">
            {label}
          </Box>
          <Box as="dd" overflowWrap="anywhere" whiteSpace="pre-line">
            {value || value === 0 ? value : <Span color="fg.subtle">—</Span>}
          </Box>
        </Fragment>
      ))}
    </Grid>
  );
}
