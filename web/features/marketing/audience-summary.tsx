import { Box, chakra, Flex, Span, Text } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { AudienceInput } from '#shared/features/marketing.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { OUTCOME_LABELS, showCount } from './wording.tsx';

export function AudienceSummary(input: AudienceInput): ReactNode {
  const query = trpc.campaigns.audience.useQuery(input, { placeholderData: keepPreviousData });
  return (
    <Loaded query={query} skeleton={<LoadingState rows={2} />}>
      {({ total, reached, leftOut }) => (
        <Box borderWidth="1px" borderRadius="l3" overflow="hidden" aria-busy={query.isPlaceholderData}>
          <Box role="status" px="4" py="3" bg="bg.subtle">
            <Text fontWeight="semibold">Goes to {plural(reached, 'address', 'addresses')}</Text>
            <Text color="fg.muted">
              {plural(total, 'client')} on the list today
              {total > reached && `, ${showCount(total - reached)} left out`}
            </Text>
          </Box>
          {leftOut.map(({ state, count, clients }) => (
            <chakra.details key={state} borderTopWidth="1px" css={{ '&[open] svg': { rotate: '90deg' } }}>
              <Flex as="summary" align="center" gap="2" px="4" h="9" cursor="button" outlineOffset="-2px">
                <ChevronRight size={14} />
                {OUTCOME_LABELS[state]}
                <Span ms="auto" color="fg.muted">
                  {showCount(count)}
                </Span>
              </Flex>
              <Text px="4" pb="3" color="fg.muted" lineHeight="tall" overflowWrap="anywhere">
                {state === 'shared_address' && 'Covered by another client’s copy: '}
                {clients.map(({ id, name }, at) => (
                  <Fragment key={id}>
                    {at > 0 && ', '}
                    <TextLink to={linkTo.client(id)}>{name}</TextLink>
                  </Fragment>
                ))}
                {count > clients.length && ` and ${showCount(count - clients.length)} more`}
              </Text>
            </chakra.details>
          ))}
        </Box>
      )}
    </Loaded>
  );
}
