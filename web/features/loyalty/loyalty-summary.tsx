import { Flex, Stack, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMiles } from '#shared/features/loyalty.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { expiryWarning, TierBadge, TierProgress } from './loyalty-labels.tsx';

/** For the side of a client's page. It shows nothing to those who may not view marketing. */
export function LoyaltySummary({ clientId }: { clientId: string }): ReactNode {
  const can = useCan();
  const { data: member } = trpc.loyalty.get.useQuery({ clientId }, { enabled: can('marketing:view') });
  const enrol = trpc.loyalty.enrol.useMutation();
  if (member === undefined) return null;

  if (member === null) {
    const action = { label: 'Enrol', icon: Plus, run: () => enrol.mutateAsync({ clientId }) };
    return (
      <Section
        title="Loyalty"
        actions={can('marketing:create') && <ActionButton size="xs" action={action} />}
      >
        <Text color="fg.muted">Not a member.</Text>
      </Section>
    );
  }

  const warning = expiryWarning(member);
  return (
    <Section title="Loyalty" actions={<TextLink to={linkTo.member(member.id)}>{member.number}</TextLink>}>
      <Stack gap="2">
        <Flex align="center" justify="space-between" gap="3">
          <Text textStyle="md" fontWeight="semibold">
            {formatMiles(member.balance)}
          </Text>
          <TierBadge tier={member.tier} />
        </Flex>
        <TierProgress member={member} />
        {warning && <Text color="sun.fg">{warning}</Text>}
      </Stack>
    </Section>
  );
}
