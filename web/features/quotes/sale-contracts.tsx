import { Flex, Text } from '@chakra-ui/react';
import { FileSignature } from 'lucide-react';
import type { ReactNode } from 'react';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { Status, type Statuses } from './statuses.tsx';

export const CONTRACT_STATUS: Statuses<RouterOutputs['contracts']['get']['status']> = {
  draft: { label: 'Draft', tone: 'neutral' },
  sent: { label: 'Sent', tone: 'info' },
  viewed: { label: 'Viewed', tone: 'warning' },
  signed: { label: 'Signed', tone: 'success' },
  declined: { label: 'Declined', tone: 'danger' },
  expired: { label: 'Expired', tone: 'neutral' },
  withdrawn: { label: 'Withdrawn', tone: 'neutral' },
};

/** The contracts of a quote or of a booking. It lives here because both of those pages come before contracts. */
export function SaleContracts(sale: { quoteId: string } | { bookingId: string }): ReactNode {
  const query = trpc.contracts.list.useQuery(sale);
  const mayCreate = useCan()('crm:create');
  const create = {
    label: 'New contract',
    icon: FileSignature,
    to: `/contracts/new?${new URLSearchParams(sale)}`,
  };

  return (
    <Section title="Contracts" actions={mayCreate && <ActionButton size="sm" action={create} />}>
      <Loaded query={query} skeleton={null}>
        {({ items }) =>
          items.length === 0 ? (
            <Text color="fg.muted">None yet. A contract takes its trip, price and dates from here.</Text>
          ) : (
            items.map(({ id, number, title, status }) => (
              <Flex key={id} gap="3" px="3" py="2" align="center" borderWidth="1px" borderRadius="l2">
                <TextLink to={linkTo.contract(id)}>{number}</TextLink>
                <Text flex="1" truncate>
                  {title}
                </Text>
                <Status {...CONTRACT_STATUS[status]} />
              </Flex>
            ))
          )
        }
      </Loaded>
    </Section>
  );
}
