import { Box, Circle, Flex, Grid, Heading, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { OPENING_PATH } from '#shared/features/opening.ts';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { toast } from '#web/ui/toast.ts';
import { Card } from './card.tsx';
import { RowLink } from './row-link.tsx';
import type { Summary } from './summary.ts';

const SETTINGS = '/tools-settings?tab=settings&subtab=';

const STEPS = [
  {
    id: 'agency',
    title: 'Add your address',
    detail: 'It heads every quote and invoice',
    to: `${SETTINGS}agency`,
  },
  {
    id: 'clients',
    title: 'Import your clients',
    detail: 'From a spreadsheet or your phone',
    to: '/clients/import',
  },
  { id: 'quote', title: 'Write a quote', detail: 'It becomes a booking and an invoice', to: '/quotes/new' },
  {
    id: 'mail',
    title: 'Connect your email',
    detail: 'To send quotes, invoices and receipts',
    to: `${SETTINGS}mail`,
  },
  {
    id: 'opening',
    title: 'Enter opening balances',
    detail: 'What you hold, owe and are owed',
    to: OPENING_PATH,
  },
  { id: 'team', title: 'Invite a colleague', detail: 'Ticked when they have joined', to: '/admin?tab=users' },
] as const;

export function SetUp({ taken }: { taken: NonNullable<Summary['setUp']> }): ReactNode {
  const { mutateAsync } = trpc.dashboard.dismissSetUp.useMutation();
  const left = STEPS.filter(({ id }) => !taken[id]);

  async function dismiss(): Promise<void> {
    await mutateAsync({ dismissed: true });
    toast.success('Checklist dismissed', { undo: () => mutateAsync({ dismissed: false }) });
  }

  return (
    <Card as="section">
      <Flex ps="4" pe="2" py="2" gap="3" align="center" bg="brand.subtle">
        <Heading as="h2" textStyle="sm">
          Set up your agency
        </Heading>
        <Text me="auto" color="brand.fg" fontWeight="medium">
          {STEPS.length - left.length} of {STEPS.length} done
        </Text>
        <ActionButton action={{ label: 'Dismiss', run: dismiss }} variant="ghost" size="sm" />
      </Flex>
      <Box h="2px" bg="brand.muted">
        <Box h="full" w={`${100 - (100 * left.length) / STEPS.length}%`} bg="brand.solid" />
      </Box>
      <Grid as="ol" p="1.5" templateColumns={{ md: 'repeat(2, 1fr)', xl: 'repeat(3, 1fr)' }}>
        {STEPS.map((step, index) => {
          const done = taken[step.id];
          const isNext = step === left[0];
          const mark = (
            <Circle
              size="6"
              fontSize="xs"
              fontWeight="semibold"
              bg={done ? 'brand.solid' : isNext ? 'sun.solid' : 'bg.muted'}
              color={done ? 'brand.contrast' : isNext ? 'sun.contrast' : 'fg.muted'}
            >
              {done ? <Check size={14} /> : index + 1}
            </Circle>
          );
          return (
            <RowLink
              key={step.id}
              to={step.to}
              mark={mark}
              title={step.title}
              detail={done ? 'Done' : step.detail}
            />
          );
        })}
      </Grid>
    </Card>
  );
}
