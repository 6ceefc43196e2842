import { useSearchParams } from 'react-router';

interface OpenedRow<Row> {
  opened: Row | undefined;
  href: (row: Row) => string;
}

/** For rows that open over their list: `?param=` names the open one, and the list's filters stay. */
export function useOpenedRow<Row extends { id: string }>(
  param: string,
  pages: { items: Row[] }[] | undefined,
): OpenedRow<Row> {
  const [params] = useSearchParams();
  return {
    opened: pages?.flatMap(({ items }) => items).find(({ id }) => id === params.get(param)),
    href: ({ id }) => `?${new URLSearchParams({ ...Object.fromEntries(params), [param]: id })}`,
  };
}
