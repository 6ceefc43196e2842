import { Box, Circle, Flex, Heading, Span, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '#web/ui/action.tsx';
import type { Summary } from './summary.ts';

const STEPS = [
  {
    id: 'client',
    title: 'Bring in your clients',
    detail: 'From a spreadsheet, or your phone’s contacts.',
    label: 'Import clients',
    to: '/clients/import',
  },
  {
    id: 'quote',
    title: 'Write a quote',
    detail: 'With your prices and what suppliers charge you.',
    label: 'Write a quote',
    to: '/quotes/new',
  },
  {
    id: 'booking',
    title: 'Record the client’s yes',
    detail: 'Accepting a quote makes its booking.',
    label: 'Open quotes',
    to: '/quotes?status=open',
  },
  {
    id: 'invoice',
    title: 'Invoice the booking',
    detail: 'Its lines are carried over, with nothing retyped.',
    label: 'Open bookings',
    to: '/bookings',
  },
  {
    id: 'payment',
    title: 'Record a payment',
    detail: 'The balance falls, and it is entered in the books.',
    label: 'Open invoices',
    to: '/invoices',
  },
] as const;

export function FirstSteps({ taken }: { taken: NonNullable<Summary['firstSteps']> }): ReactNode {
  const left = STEPS.filter(({ id }) => !taken[id]);

  return (
    <Box as="section" borderWidth="1px" borderRadius="l3" boxShadow="xs" overflow="hidden">
      <Flex px="4" py="3" gap="3" align="center" justify="space-between" bg="brand.subtle">
        <Heading as="h2" textStyle="sm">
          Make your first sale
        </Heading>
        <Text color="brand.fg" fontWeight="medium">
          {STEPS.length - left.length} of {STEPS.length} done
        </Text>
      </Flex>
      <Box as="ol" px="4" py="2">
        {STEPS.map((step, index) => {
          const done = taken[step.id];
          const isNext = step === left[0];
          return (
            <Flex
              as="li"
              key={step.id}
              minH="11"
              py="1.5"
              columnGap="3"
              rowGap="2"
              align="center"
              wrap="wrap"
            >
              <Circle
                size="6"
                fontSize="xs"
                fontWeight="semibold"
                bg={done ? 'brand.solid' : isNext ? 'sun.solid' : 'bg.muted'}
                color={done ? 'brand.contrast' : isNext ? 'sun.contrast' : 'fg.muted'}
              >
                {done ? <Check size={14} role="img" aria-label="Done" /> : index + 1}
              </Circle>
              <Text flex="1 1 14rem" color="fg.muted">
                <Span
                  me="2"
                  display={{ base: 'block', md: 'inline' }}
                  fontWeight="medium"
                  color={done ? undefined : 'fg'}
                >
                  {step.title}
                </Span>
                {!done && <Span hideBelow={isNext ? undefined : 'md'}>{step.detail}</Span>}
              </Text>
              {isNext && (
                <Box ms="9">
                  <ActionButton action={step} variant="solid" />
                </Box>
              )}
            </Flex>
          );
        })}
      </Box>
    </Box>
  );
}
