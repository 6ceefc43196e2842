import { Box, Button, Flex, Grid, IconButton, Span, Stack, Text } from '@chakra-ui/react';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Day, formatDay, manilaDay } from '#shared/days.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { ShowMore } from '#web/ui/list/show-more.tsx';
import { Section } from '#web/ui/page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { type PresentRate, RatesDialog } from './rates-dialog.tsx';
import { withCentavos } from './with-centavos.ts';

type Foreign = PresentRate['currency'];

const NAMES = new Intl.DisplayNames('en', { type: 'currency' });

function History({ currency }: { currency: Foreign }): ReactNode {
  const mayEdit = useCan()('finance:edit');
  const query = trpc.rates.history.useInfiniteQuery(
    { currency },
    { getNextPageParam: (page) => page.nextCursor },
  );
  const remove = trpc.rates.remove.useMutation();
  const askToRemove = (day: Day): Promise<boolean> =>
    confirm({
      title: `Remove the ${currency} rate of ${formatDay(day)}?`,
      message: 'Documents that used it keep it. New ones take the rate before it.',
      confirmLabel: 'Remove rate',
      danger: true,
      run: () => remove.mutateAsync({ currency, day }),
    });

  return (
    <Section title={`${currency} history`}>
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.items.length ? (
            <SimpleTable
              label={`${currency} history`}
              rows={pages.flatMap(({ items }) => items)}
              columns={[
                { header: 'From', cell: ({ day }) => formatDay(day) },
                {
                  header: 'Pesos',
                  align: 'end',
                  cell: ({ day, rate }) => (
                    <Flex gap="2" justify="end" align="center">
                      {withCentavos(rate)}
                      {mayEdit && (
                        <IconButton
                          aria-label={`Remove the rate of ${formatDay(day)}`}
                          size="2xs"
                          variant="ghost"
                          color="fg.muted"
                          onClick={() => void askToRemove(day)}
                        >
                          <Trash2 />
                        </IconButton>
                      )}
                    </Flex>
                  ),
                },
              ]}
            />
          ) : (
            <Text color="fg.muted">No rate has been entered for {currency}.</Text>
          )
        }
      </Loaded>
      <Box>
        <ShowMore query={query} />
      </Box>
    </Section>
  );
}

export function RateTable(): ReactNode {
  const mayEdit = useCan()('finance:edit');
  const create = useCreateAction();
  const [chosen, choose] = useState<Foreign>('USD');
  const [today] = useState(() => manilaDay(new Date()));
  const query = trpc.rates.list.useQuery();

  return (
    <Loaded query={query}>
      {(table) => (
        <Stack gap="4">
          <Flex justify="space-between" align="center" gap="3" wrap="wrap">
            <Text color="fg.muted">
              A document keeps the rate that it was made with, whatever changes here.
            </Text>
            {mayEdit && (
              <ActionButton variant="solid" action={{ label: 'Enter rates', icon: Plus, run: create.open }} />
            )}
          </Flex>
          <Grid
            templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(0, 1fr)' }}
            gap="6"
            alignItems="start"
          >
            <Section title="Today">
              <SimpleTable
                label="Today’s rates"
                rows={table}
                columns={[
                  {
                    header: 'Currency',
                    cell: ({ currency }) => (
                      <Button
                        variant="plain"
                        h="6"
                        my="-0.5"
                        px="0"
                        color={currency === chosen ? 'brand.fg' : 'fg'}
                        aria-pressed={currency === chosen}
                        onClick={() => choose(currency)}
                      >
                        {currency}
                        <Span hideBelow="sm" color="fg.muted" fontWeight="normal">
                          {NAMES.of(currency)}
                        </Span>
                      </Button>
                    ),
                  },
                  {
                    header: 'Since',
                    cell: ({ present }) => <Span color="fg.muted">{present && formatDay(present.day)}</Span>,
                  },
                  {
                    header: 'Before',
                    align: 'end',
                    hideOnPhone: true,
                    cell: ({ previous }) => (
                      <Span color="fg.muted">{previous && withCentavos(previous.rate)}</Span>
                    ),
                  },
                  {
                    header: 'Pesos',
                    align: 'end',
                    cell: ({ present }) =>
                      present ? withCentavos(present.rate) : <Span color="fg.muted">Not set</Span>,
                  },
                ]}
              />
            </Section>
            <History currency={chosen} />
          </Grid>
          {mayEdit && create.isOpen && <RatesDialog table={table} day={today} onClose={create.close} />}
        </Stack>
      )}
    </Loaded>
  );
}
