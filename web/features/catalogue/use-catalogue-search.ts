import { keepPreviousData } from '@tanstack/react-query';
import { isDay } from '#shared/days.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { useDebounced } from '#web/ui/use-debounced.ts';

/** A service or a package, with the quote lines that it adds. */
export type CatalogueItem = RouterOutputs['catalogue']['search'][number];

/** What matches the text and is valid on that day, or else today. Blank text finds nothing. */
export function useCatalogueSearch(text: string, day?: string | null): CatalogueItem[] {
  const can = useCan();
  const settled = useDebounced(text.trim().slice(0, 200));
  const enabled = can('operations:view') && settled !== '';
  const { data = [] } = trpc.catalogue.search.useQuery(
    { text: settled, day: day && isDay(day) ? day : null },
    { enabled, placeholderData: keepPreviousData },
  );
  return enabled && text.trim() !== '' ? data : [];
}
