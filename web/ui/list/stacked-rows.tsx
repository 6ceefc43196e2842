import { Box, Flex, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** A row as two short lines. All of it is one link, so none of its parts may be. */
export interface StackedRow {
  title: ReactNode;
  subtitle?: ReactNode;
  value?: ReactNode;
  status?: ReactNode;
}

interface Props {
  label: string;
  rows: (StackedRow & { id: string; to: string })[];
}

export function StackedRows({ label, rows }: Props): ReactNode {
  return (
    <Box as="ul" aria-label={label} borderTopWidth="1px">
      {rows.map(({ id, to, title, subtitle, value, status }) => (
        <Box as="li" key={id} borderBottomWidth="1px" borderColor="border.muted">
          <Grid
            asChild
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
        </Box>
      ))}
    </Box>
  );
}
