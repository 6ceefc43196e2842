import { Box, Flex, Grid, Span, Stack, Text } from '@chakra-ui/react';
import { Merge, UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { formatDay, manilaDay } from '#shared/days.ts';
import {
  DUPLICATE_LEVELS,
  type DuplicateLevel,
  MAX_COUNTED_PAIRS,
  MAX_SHARERS,
  mergePath,
} from '#shared/features/merge.ts';
import { linkTo } from '#shared/links.ts';
import { formatPhone } from '#shared/text.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { ShowMore } from '#web/ui/list/show-more.tsx';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { Page } from '#web/ui/page.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';
import { UrlTabs } from '#web/ui/url-tabs.tsx';

type Pair = RouterOutputs['duplicates']['list']['items'][number];

const LEVELS: Record<DuplicateLevel, { label: string; meaning: string }> = {
  certain: { label: 'Certain', meaning: 'They have the same name and email.' },
  likely: { label: 'Likely', meaning: 'They have the same name, and the same phone or birthday.' },
  possible: {
    label: 'Possible',
    meaning: `Only an email or a phone is the same, as is usual in a family. One that more than ${MAX_SHARERS} clients share is left out.`,
  },
};

function Card({ client, same }: { client: Pair['clients'][number]; same: Pair['same'] }): ReactNode {
  const details = {
    email: client.email,
    phone: formatPhone(client.phone),
    birthday: client.birthday && `Birthday ${formatDay(client.birthday)}`,
    company: client.company,
    added: `Added ${formatDay(manilaDay(client.createdAt))}`,
  };
  return (
    <Box minW="0" overflowWrap="anywhere">
      <Text fontWeight="medium">
        <TextLink to={linkTo.client(client.id)}>{client.name}</TextLink>
      </Text>
      <Flex columnGap="3" wrap="wrap" color="fg.muted">
        {Object.entries(details).map(
          ([key, text]) =>
            text && (
              <Span
                key={key}
                {...(same.some((each) => each === key) && { color: 'fg', fontWeight: 'medium' })}
              >
                {text}
              </Span>
            ),
        )}
      </Flex>
    </Box>
  );
}

function PairRow({ clients: [first, second], same, level }: Pair): ReactNode {
  const dismiss = trpc.duplicates.dismiss.useMutation();
  const reopen = trpc.duplicates.reopen.useMutation();
  const ids: [string, string] = [first.id, second.id];

  async function tellApart(): Promise<void> {
    await dismiss.mutateAsync({ ids });
    toast.success('Marked as different people', { undo: () => reopen.mutateAsync({ ids }) });
  }

  return (
    <Grid
      as="li"
      templateColumns={{ base: '1fr', lg: '1fr 1fr auto' }}
      gap={{ base: '3', lg: '6' }}
      alignItems="start"
      px="4"
      py="3"
      borderTopWidth="1px"
      _first={{ borderTopWidth: 0 }}
    >
      <Card client={first} same={same} />
      <Card client={second} same={same} />
      <Flex gap="2" alignSelf="center">
        <ActionButton variant="ghost" action={{ label: 'Not a duplicate', run: tellApart }} />
        <ActionButton action={{ label: 'Merge', icon: Merge, to: `${mergePath(...ids)}?review=${level}` }} />
      </Flex>
    </Grid>
  );
}

function Pairs({ level }: { level: DuplicateLevel }): ReactNode {
  const query = trpc.duplicates.list.useInfiniteQuery(
    { level },
    { getNextPageParam: PAGED.getNextPageParam },
  );
  const { meaning } = LEVELS[level];
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const pairs = pages.flatMap(({ items }) => items);
        if (pairs.length === 0)
          return (
            <EmptyState
              icon={UserCheck}
              title={`No ${level} duplicates`}
              message={`Pairs of clients to review appear here. ${meaning}`}
            />
          );
        return (
          <Stack gap="3" align="start">
            <Text color="fg.muted">{meaning}</Text>
            <Box as="ul" aria-label="Pairs" w="full" borderWidth="1px" borderRadius="l3">
              {pairs.map((pair) => (
                <PairRow key={pair.id} {...pair} />
              ))}
            </Box>
            <ShowMore query={query} />
          </Stack>
        );
      }}
    </Loaded>
  );
}

export function DuplicatesPage(): ReactNode {
  const query = trpc.duplicates.counts.useQuery(undefined, { gcTime: 0 });
  const [params] = useSearchParams();
  return (
    <Page title="Duplicates" back={{ to: '/crm?tab=clients', label: 'Clients' }} width="medium">
      <Loaded query={query}>
        {(counts) =>
          params.has('tab') ? (
            <UrlTabs
              tabs={DUPLICATE_LEVELS.map((level) => ({
                id: level,
                content: <Pairs level={level} />,
                ...(counts[level] < MAX_COUNTED_PAIRS
                  ? { label: LEVELS[level].label, count: counts[level] }
                  : { label: `${LEVELS[level].label} (${MAX_COUNTED_PAIRS.toLocaleString('en-PH')}+)` }),
              }))}
            />
          ) : (
            <Navigate
              replace
              to={`?tab=${DUPLICATE_LEVELS.find((level) => counts[level] > 0) ?? 'certain'}`}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
