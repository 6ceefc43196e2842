import { useSearchParams } from 'react-router';
import { FINANCE_LISTS, SMART_LISTS, type SmartList } from '#shared/features/client-lists.ts';
import { id } from '#shared/fields.ts';
import { type RouterInputs, trpc } from '#web/app/trpc.ts';
import { useCan, useViewer } from '#web/app/viewer.ts';
import { HOTNESS_LABELS, STATUS_LABELS } from '#web/features/clients/client-labels.tsx';
import { BAND_LABELS } from '#web/features/health/health-score.tsx';
import { type ListState, useListState } from '#web/ui/list/use-list-state.ts';

export type ClientFilter = RouterInputs['clientLists']['save']['filter'];
export type ClientSort = NonNullable<ClientFilter['sort']>;

/** The client list's state, from the URL. `input` is what `clients.list` takes for all that is on screen. */
export function useClientFilters(): ListState<ClientSort> & { input: ClientFilter } {
  const [params] = useSearchParams();
  const viewer = useViewer();
  const hasFinance = useCan()('finance:view');
  const tags = trpc.clients.tags.useQuery().data;
  const colleagues = trpc.users.directory.useQuery().data;

  // The URL's own tag and owner are always options, or they would be ignored until the others had loaded.
  const tag = params.get('tag')?.slice(0, 200);
  const ownerId = id.safeParse(params.get('owner')).data;
  const owners: Record<string, string> = {
    me: 'Me',
    none: 'Nobody',
    ...Object.fromEntries(
      colleagues?.filter((each) => each.id !== viewer.id).map((each) => [each.id, each.name]) ?? [],
    ),
  };
  if (ownerId) owners[ownerId] ??= ownerId === viewer.id ? 'Me' : 'A colleague';
  const tagNames = [...(tags ?? []), ...(tag ? [tag] : [])].toSorted((a, b) => a.localeCompare(b, 'en'));

  const state = useListState({
    sorts: { name: 'asc', created: 'desc', health: 'desc' },
    filters: {
      owner: { label: 'Owner', options: owners },
      status: { label: 'Status', options: STATUS_LABELS },
      hotness: { label: 'Hotness', options: HOTNESS_LABELS },
      health: { label: 'Health', options: BAND_LABELS },
      tag: {
        label: 'Tag',
        options: Object.fromEntries(tagNames.map((name) => [name, name])) as Record<string, string>,
      },
    },
  });
  const isAllowed = (list: SmartList): boolean => hasFinance || !FINANCE_LISTS.includes(list);
  const list = SMART_LISTS.find((each) => each === params.get('list') && isAllowed(each));

  return {
    ...state,
    filters: state.filters.filter(({ options }) => Object.keys(options).length > 0),
    input: { ...state.input, list },
  };
}

/** The same filter always gives the same address, so two can be compared. */
export function filterLink({ sort = 'name', order, ...rest }: ClientFilter): string {
  const direction = order ?? (sort === 'name' ? 'asc' : 'desc');
  const sorting = sort === 'name' && direction === 'asc' ? {} : { sort, order: direction };
  const given = Object.entries<string | undefined>({ ...rest, ...sorting }).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const params = new URLSearchParams(given);
  params.sort();
  return `/crm?tab=clients${params.size > 0 ? '&' : ''}${params.toString()}`;
}
