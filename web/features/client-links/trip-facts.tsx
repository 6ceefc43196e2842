import { Span, Text } from '@chakra-ui/react';
import { Fragment, type ReactNode } from 'react';

/** Where, when and who. On a phone the line breaks between the facts, and never inside a date. */
export function TripFacts({ facts }: { facts: readonly (string | null)[] }): ReactNode {
  return (
    <Text>
      {facts.filter(Boolean).map((fact, index) => (
        <Fragment key={index}>
          {index > 0 && <Span hideBelow="sm"> · </Span>}
          <Span display={{ base: 'block', sm: 'inline' }}>{fact}</Span>
        </Fragment>
      ))}
    </Text>
  );
}
