import { Box, Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Section } from '#web/ui/page.tsx';
import { Card } from './card.tsx';

interface Props {
  title: string;
  headline: ReactNode;
  trendTitle: string;
  trend: ReactNode;
  rows: ReactNode[];
  whenEmpty: string;
}

/** A figure beside its trend, above the rows that make it up. */
export function Outlook({ title, headline, trendTitle, trend, rows, whenEmpty }: Props): ReactNode {
  return (
    <Section title={title}>
      <Card flex="1" display="flex" flexDirection="column">
        <Grid
          px={{ base: '3', sm: '4' }}
          py="3"
          gap="3"
          alignItems="center"
          templateColumns={{ base: 'minmax(0, 1fr) 10rem', sm: 'minmax(0, 1fr) 13rem' }}
          borderBottomWidth="1px"
        >
          {headline}
          <Box>
            <Text mb="1" px="0.5" fontSize="xs" color="fg.muted">
              {trendTitle}
            </Text>
            {trend}
          </Box>
        </Grid>
        {rows.length > 0 ? (
          <Grid as="ul" p="1.5" flex="1" maxH={`${rows.length * 4.25}rem`}>
            {rows}
          </Grid>
        ) : (
          <Text m="auto" px="4" py="10" textAlign="center" color="fg.muted">
            {whenEmpty}
          </Text>
        )}
      </Card>
    </Section>
  );
}
