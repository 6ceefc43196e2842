import { Box, Flex, NativeSelect, Stack, Text } from '@chakra-ui/react';
import { SearchX, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import type { TrashType } from '#shared/features/trash.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { SearchBox } from '#web/ui/list/search-box.tsx';
import { ShowMore } from '#web/ui/list/show-more.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';

type Types = RouterOutputs['trash']['types'];
type Item = RouterOutputs['trash']['list']['items'][number];

function Items({ type, label, search }: Types[number] & { search: string }): ReactNode {
  const query = trpc.trash.list.useInfiniteQuery({ type, search }, PAGED);
  const restore = trpc.trash.restore.useMutation();
  const noun = label.toLowerCase();

  async function bringBack({ id, title }: Item): Promise<void> {
    await restore.mutateAsync({ type, id });
    toast.success(`${title} restored`);
  }

  return (
    <Loaded query={query}>
      {({ pages }) => {
        const rows = pages.flatMap(({ items }) => items);
        if (rows.length === 0) {
          return search ? (
            <EmptyState icon={SearchX} title={`No ${noun} match`} message="Try fewer words." />
          ) : (
            <EmptyState
              icon={Trash2}
              title={`No ${noun} in the trash`}
              message="What is moved to the trash waits here, and can be restored."
            />
          );
        }
        return (
          <>
            <SimpleTable
              label={label}
              rows={rows}
              columns={[
                {
                  header: 'Name',
                  cell: ({ title, detail, url }) => (
                    <Flex columnGap="3" wrap="wrap">
                      {type === 'client' ? <TextLink to={url}>{title}</TextLink> : <span>{title}</span>}
                      <Text color="fg.muted">{detail}</Text>
                    </Flex>
                  ),
                },
                {
                  header: 'Trashed',
                  align: 'end',
                  hideOnPhone: true,
                  cell: ({ trashedAt }) => formatInstant(trashedAt),
                },
                {
                  header: 'Action',
                  controls: true,
                  align: 'end',
                  cell: (item) => (
                    <Box key={item.id} my="-1">
                      <ActionButton
                        size="sm"
                        action={{ label: 'Restore', icon: Undo2, run: () => bringBack(item) }}
                      />
                    </Box>
                  ),
                },
              ]}
            />
            {query.hasNextPage && (
              <Flex align="center" gap="3" color="fg.muted">
                {rows.length.toLocaleString('en-PH')} of {pages[0]?.total.toLocaleString('en-PH')}
                <ShowMore query={query} />
              </Flex>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Trash({ types }: { types: Types }): ReactNode {
  const options = Object.fromEntries(types.map(({ type, label }) => [type, label])) as Record<
    TrashType,
    string
  >;
  const { search, input, change } = useListState({
    sorts: { trashed: 'desc' },
    filters: { type: { label: 'Type', options } },
  });
  const current = types.find(({ type }) => type === input.type) ?? types[0];

  return (
    <Stack gap="3">
      <Flex gap="2" wrap="wrap">
        <SearchBox label="Search the trash" value={search} onChange={(search) => change({ search })} />
        <NativeSelect.Root w={{ base: 'full', md: '48' }}>
          <NativeSelect.Field
            aria-label="Type"
            value={current?.type}
            onChange={({ target }) => change({ type: target.value })}
          >
            {types.map(({ type, label }) => (
              <option key={type} value={type}>
                {label}
              </option>
            ))}
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
      </Flex>
      {current && <Items key={current.type} {...current} search={search} />}
    </Stack>
  );
}

export function TrashPage(): ReactNode {
  return <Loaded query={trpc.trash.types.useQuery()}>{(types) => <Trash types={types} />}</Loaded>;
}
