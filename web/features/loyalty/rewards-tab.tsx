import { Flex, Stack, Text } from '@chakra-ui/react';
import { Gift, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { formatCount, formatMiles } from '#shared/features/loyalty.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Row, Rows } from '#web/ui/rows.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import type { Reward } from './loyalty-labels.tsx';
import { RewardDialog } from './reward-dialog.tsx';

function RewardRow({ reward }: { reward: Reward }): ReactNode {
  const { name, description, miles, value, stock, offered } = reward;
  const can = useCan();
  const [editing, setEditing] = useState(false);
  const terms = [
    formatMiles(miles),
    value && `${formatMoney(value)} off an invoice`,
    stock && `${formatCount(stock)} left`,
  ];
  const soldOut = stock === 0 && <StatusBadge tone="warning">Out of stock</StatusBadge>;

  return (
    <Row
      title={name}
      badge={offered ? soldOut : <StatusBadge tone="neutral">Not offered</StatusBadge>}
      detail={
        <>
          {terms.filter(Boolean).join(' · ')}
          {description && <Text>{description}</Text>}
        </>
      }
    >
      {can('marketing:edit') && (
        <ActionButton size="sm" action={{ label: 'Edit', icon: Pencil, run: () => setEditing(true) }} />
      )}
      {editing && <RewardDialog reward={reward} onClose={() => setEditing(false)} />}
    </Row>
  );
}

export function RewardsTab(): ReactNode {
  const mayCreate = useCan()('marketing:create');
  const create = useCreateAction();
  const query = trpc.loyalty.rewards.list.useQuery();

  return (
    <Stack gap="4" maxW="3xl">
      <Flex justify="space-between" align="center" gap="3" wrap="wrap">
        <Text color="fg.muted">What members can spend their miles on.</Text>
        {mayCreate && (
          <ActionButton action={{ label: 'New reward', icon: Plus, run: create.open }} variant="solid" />
        )}
      </Flex>
      <Loaded query={query}>
        {(rewards) =>
          rewards.length === 0 ? (
            <EmptyState
              icon={Gift}
              title="No rewards yet"
              message="Offer pesos off an invoice, a gift or a service."
            />
          ) : (
            <Rows>
              {rewards.map((reward) => (
                <RewardRow key={reward.id} reward={reward} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      {mayCreate && create.isOpen && <RewardDialog onClose={create.close} />}
    </Stack>
  );
}
