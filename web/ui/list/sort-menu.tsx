import { Button, Menu } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListState } from './use-list-state.ts';

interface Props<Sort extends string> {
  state: ListState<Sort>;
  columns: readonly { header: string; sort?: Sort }[];
}

const ORDERS = { asc: 'Ascending', desc: 'Descending' };

/** Stands in for the column headings where rows are stacked. */
export function SortMenu<Sort extends string>({ state, columns }: Props<Sort>): ReactNode {
  const sortable = columns.flatMap(({ header, sort }) => (sort ? [[sort, header] as const] : []));
  if (sortable.length === 0) return null;
  const current = sortable.find(([sort]) => sort === state.sort)?.[1];
  const Arrow = state.order === 'asc' ? ArrowUp : ArrowDown;
  const items = (options: readonly (readonly [string, string])[]): ReactNode =>
    options.map(([value, label]) => (
      <Menu.RadioItem key={value} value={value}>
        {label}
        <Menu.ItemIndicator />
      </Menu.RadioItem>
    ));

  return (
    <Menu.Root lazyMount unmountOnExit positioning={{ strategy: 'fixed' }}>
      <Menu.Trigger asChild>
        <Button variant="ghost" colorPalette="gray" borderRadius="full" fontWeight="normal" px="2.5">
          {current ? `Sort: ${current}` : 'Sort'}
          {current && <Arrow role="img" aria-label={ORDERS[state.order]} />}
        </Button>
      </Menu.Trigger>
      <Menu.Positioner>
        <Menu.Content minW="40">
          <Menu.RadioItemGroup
            value={state.sort}
            onValueChange={({ value }) => state.change({ sort: value, order: undefined })}
          >
            {items(sortable)}
          </Menu.RadioItemGroup>
          <Menu.Separator />
          <Menu.RadioItemGroup
            value={state.order}
            onValueChange={({ value }) => state.change({ order: value })}
          >
            {items(Object.entries(ORDERS))}
          </Menu.RadioItemGroup>
        </Menu.Content>
      </Menu.Positioner>
    </Menu.Root>
  );
}
