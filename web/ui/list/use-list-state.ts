import { keepPreviousData } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { type Day, isDay } from '#shared/days.ts';

export type Order = 'asc' | 'desc';

export interface Filter {
  label: string;
  /** Each value, and what to call it. */
  options: Readonly<Record<string, string>>;
}

interface Config<Sort extends string, Filters> {
  /** Each sort that the server knows, with the order that it starts in. The first is the default. */
  sorts: Record<Sort, Order>;
  filters?: Filters;
  /** Honours `?from=` and `?to=`, by which a figure opens the rows behind it. Names the day: `Issued`. */
  daySpan?: string;
}

interface DaySpan {
  from?: Day;
  to?: Day;
}

type Chosen<Filters extends Record<string, Filter>> = {
  [Name in keyof Filters]?: keyof Filters[Name]['options'];
};

export interface ListState<Sort extends string> {
  search: string;
  sort: Sort;
  order: Order;
  sorts: Record<Sort, Order>;
  filters: (Filter & { name: string; value: string | undefined })[];
  span: (DaySpan & { label: string }) | undefined;
  change: (changes: Record<string, string | undefined>) => void;
}

/** The options of a list's `useInfiniteQuery`. */
export const PAGED = {
  getNextPageParam: (page: { nextCursor: string | null }): string | null => page.nextCursor,
  placeholderData: keepPreviousData,
};

const MAX_SEARCH_LENGTH = 200;

function oneOf<Key extends string>(
  known: Readonly<Record<Key, unknown>>,
  text: string | null,
): Key | undefined {
  return text !== null && Object.hasOwn(known, text) ? (text as Key) : undefined;
}

/** A list's search, sort and filters, kept in the URL. Values that the list does not know are ignored. */
export function useListState<
  Sort extends string,
  Filters extends Record<string, Filter> = Record<never, Filter>,
>({
  sorts,
  daySpan,
  filters: declared,
}: Config<Sort, Filters>): ListState<Sort> & {
  input: { search?: string; sort: Sort; order: Order } & DaySpan & Chosen<Filters>;
} {
  const [params, setParams] = useSearchParams();
  const search = (params.get('search') ?? '').slice(0, MAX_SEARCH_LENGTH);
  const sort = oneOf(sorts, params.get('sort')) ?? (Object.keys(sorts)[0] as Sort);
  const order = oneOf({ asc: true, desc: true }, params.get('order')) ?? sorts[sort];
  const filters = Object.entries<Filter>(declared ?? {}).map(([name, filter]) => ({
    ...filter,
    name,
    value: oneOf(filter.options, params.get(name)),
  }));
  const chosen = Object.fromEntries(filters.map(({ name, value }) => [name, value])) as Chosen<Filters>;
  const [from, to] = ['from', 'to'].map((name) => {
    const text = params.get(name) ?? '';
    return daySpan && isDay(text) ? text : undefined;
  });
  const span = daySpan && (from ?? to) ? { label: daySpan, from, to } : undefined;

  function change(changes: Record<string, string | undefined>): void {
    // The address bar is ahead of `params` when two changes come before a render.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: true, preventScrollReset: true });
  }

  return {
    search,
    sort,
    order,
    sorts,
    filters,
    span,
    change,
    input: { search: search || undefined, sort, order, from, to, ...chosen },
  };
}
