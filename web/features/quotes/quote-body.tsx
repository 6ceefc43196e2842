import { Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { optionTitle } from '#shared/features/quotes.ts';
import { Section } from '#web/ui/page.tsx';
import { InstalmentsTable } from './instalments-table.tsx';
import { LinesTable } from './lines-table.tsx';
import type { Quote } from './quote-labels.ts';
import { Status } from './statuses.tsx';

function Wording({ title, text }: { title: string; text: string | null }): ReactNode {
  if (!text) return null;
  return (
    <Section title={title}>
      <Text whiteSpace="pre-line" overflowWrap="anywhere">
        {text}
      </Text>
    </Section>
  );
}

/** Each option with its lines and payments, then what they have in common. */
export function QuoteBody({ quote }: { quote: Quote }): ReactNode {
  const { currency, options, inclusions, exclusions } = quote;
  const hasSeveral = options.length > 1;
  return (
    <>
      {options.map((option, position) => (
        <Section
          key={option.id}
          title={hasSeveral ? optionTitle(option.name, position) : 'Lines'}
          actions={hasSeveral && option.chosen && <Status tone="success" label="Chosen" />}
        >
          <LinesTable document={{ ...option, currency }} />
          <InstalmentsTable instalments={option.instalments} currency={currency} />
        </Section>
      ))}
      {(inclusions || exclusions) && (
        <Grid templateColumns={{ md: 'repeat(2, minmax(0, 1fr))' }} gap="6">
          <Wording title="Inclusions" text={inclusions} />
          <Wording title="Exclusions" text={exclusions} />
        </Grid>
      )}
      <Wording title="Terms" text={quote.terms} />
    </>
  );
}
