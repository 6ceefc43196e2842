import { keepPreviousData } from '@tanstack/react-query';
import { FINANCE_LISTS, type SmartList } from '#shared/features/client-lists.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { SMART_LIST_WORDING } from './smart-lists.ts';
import { type ClientFilter, filterLink } from './use-client-filters.ts';

export type SavedList = RouterOutputs['clientLists']['saved'][number];

export interface ListChoice {
  key: string;
  group: string;
  label: string;
  rule?: string;
  to: string;
  count?: number;
  saved?: SavedList;
}

export interface ListChoices {
  groups: [name: string, choices: ListChoice[]][];
  current: ListChoice;
  /** Present when the counts or the saved lists could not be read. */
  retry?: () => void;
}

/** The owner on screen is carried from list to list and narrows the counts, so an agent can work through her own. */
export function useListChoices(filter: ClientFilter): ListChoices {
  const { owner } = filter;
  const hasFinance = useCan()('finance:view');
  const counts = trpc.clientLists.counts.useQuery({ owner }, { placeholderData: keepPreviousData });
  const savedLists = trpc.clientLists.saved.useQuery();

  const all = {
    key: 'all',
    group: '',
    label: 'All clients',
    to: filterLink({ owner }),
    count: counts.data?.all,
  };
  const own = (savedLists.data ?? []).map((saved) => ({
    key: saved.id,
    group: 'My lists',
    label: saved.name,
    to: filterLink(saved.filter),
    saved,
  }));
  const smart = (Object.keys(SMART_LIST_WORDING) as SmartList[])
    .filter((list) => hasFinance || !FINANCE_LISTS.includes(list))
    .map((list) => ({
      ...SMART_LIST_WORDING[list],
      key: list,
      to: filterLink({ list, owner }),
      count: counts.data?.[list],
    }));
  const choices: ListChoice[] = [all, ...own, ...smart];
  const failed = [counts, savedLists].filter((query) => query.isError);

  return {
    groups: [...new Set(choices.map(({ group }) => group))].map((name) => [
      name,
      choices.filter(({ group }) => group === name),
    ]),
    current:
      own.find(({ to }) => to === filterLink(filter)) ?? smart.find(({ key }) => key === filter.list) ?? all,
    retry: failed.length > 0 ? () => failed.forEach((query) => void query.refetch()) : undefined,
  };
}
