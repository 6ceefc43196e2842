import { Box, Button, Flex, Text } from '@chakra-ui/react';
import { type LucideIcon, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Page } from '#shared/lists.ts';
import { plural } from '#shared/text.ts';
import { type Action, ActionButton, type Maybe, present } from '../action.tsx';
import { EmptyState, FailedState, type Loadable, LoadingState } from '../states.tsx';
import { BulkBar, type BulkAction } from './bulk-bar.tsx';
import { type Exported, ExportMenu } from './export-menu.tsx';
import { FilterChip, SpanChip } from './filter-chip.tsx';
import { fitColumns, useWidth } from './fit-columns.ts';
import { type Column, ListTable } from './list-table.tsx';
import { handleRowKeys } from './row-keys.ts';
import { SearchBox } from './search-box.tsx';
import { ShowMore } from './show-more.tsx';
import { SortMenu } from './sort-menu.tsx';
import { type StackedRow, StackedRows } from './stacked-rows.tsx';
import { TICK_WIDTH } from './tick.tsx';
import type { ListState } from './use-list-state.ts';
import { useSelection } from './use-selection.ts';

interface PagedQuery<Row> extends Loadable<{ pages: Page<Row>[] }> {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  isPlaceholderData: boolean;
  fetchNextPage: () => unknown;
}

interface Props<Row, Sort extends string> {
  /** One and many: `['client', 'clients']`. */
  noun: readonly [string, string];
  state: ListState<Sort>;
  query: PagedQuery<Row>;
  /** The first column is the row's link. */
  columns: readonly Maybe<Column<NoInfer<Row>, NoInfer<Sort>>>[];
  /** The row on a phone, or wherever the columns do not fit. */
  phoneRow: (row: NoInfer<Row>) => StackedRow;
  href: (row: NoInfer<Row>) => string;
  firstUse: { icon: LucideIcon; title?: string; message: string };
  primaryAction?: Maybe<Action>;
  actions?: readonly Maybe<Action>[];
  bulkActions?: readonly Maybe<BulkAction<NoInfer<Row>>>[];
  /** Adds the Export menu, for those who may export. */
  exported?: Exported;
  /** Beside the count, such as a total that the server summed. */
  summary?: ReactNode;
}

/** On a phone the buttons head the list. Export by itself sits beside the search box. */
const BUTTONS_FIRST = { order: -1, w: 'full', '& > *': { flex: 1, minW: 'fit-content' } };
const EXPORT_BESIDE_SEARCH = { '& > :first-child': { order: -2, flex: '1 1 60%' } };

export function List<Row extends { id: string }, Sort extends string>(props: Props<Row, Sort>): ReactNode {
  const { noun, state, query, href, primaryAction } = props;
  const [, many] = noun;
  const rows = query.data?.pages.flatMap((page) => page.items) ?? [];
  const total = query.data?.pages[0]?.total ?? 0;
  const selection = useSelection(rows);
  const [measured, width] = useWidth();
  const bulkActions = present(props.bulkActions);
  const ticks = bulkActions.length > 0 ? selection : undefined;
  const columns = fitColumns(present(props.columns), width - (ticks ? TICK_WIDTH : 0));
  const narrowed = state.search !== '' || Boolean(state.span) || state.filters.some((filter) => filter.value);

  const buttons = [
    ...present(props.actions).map((action) => <ActionButton key={action.label} action={action} />),
    ...(primaryAction
      ? [<ActionButton key={primaryAction.label} action={primaryAction} variant="solid" />]
      : []),
  ];

  function clear(): void {
    state.change({
      search: '',
      from: '',
      to: '',
      ...Object.fromEntries(state.filters.map(({ name }) => [name, ''])),
    });
  }

  function body(): ReactNode {
    if (query.error) return <FailedState error={query.error} onRetry={query.refetch} />;
    if (!query.data || (rows.length === 0 && !narrowed)) return <LoadingState rows={8} />;
    if (rows.length === 0) {
      return (
        <EmptyState
          icon={SearchX}
          title={`No ${many} match`}
          message="Try fewer words, or take a filter off."
        >
          <Button variant="outline" onClick={clear}>
            Clear search and filters
          </Button>
        </EmptyState>
      );
    }
    return (
      <>
        {columns === null ? (
          <StackedRows label={many} rows={rows} stacked={props.phoneRow} href={href} selection={ticks} />
        ) : (
          <ListTable label={many} state={state} rows={rows} columns={columns} href={href} selection={ticks} />
        )}
        <Flex align="center" gap="3" wrap="wrap" minH="12" px={{ md: '2.5' }} color="fg.muted">
          <Text role="status">
            {query.hasNextPage && `${rows.length.toLocaleString('en-PH')} of `}
            {plural(total, ...noun)}
          </Text>
          <ShowMore query={query} />
          <Box ms="auto">{props.summary}</Box>
        </Flex>
      </>
    );
  }

  if (query.data && !query.error && !query.isPlaceholderData && total === 0 && !narrowed) {
    return (
      <EmptyState title={`No ${many} yet`} {...props.firstUse}>
        {buttons.length > 0 && buttons}
      </EmptyState>
    );
  }

  return (
    <Box ref={measured} onKeyDown={handleRowKeys} aria-busy={query.isPlaceholderData}>
      <Flex
        gap="2"
        wrap="wrap"
        mb={{ base: '3', md: '2' }}
        mdDown={props.exported && buttons.length === 0 ? EXPORT_BESIDE_SEARCH : undefined}
      >
        <SearchBox
          label={`Search ${many}`}
          value={state.search}
          onChange={(search) => state.change({ search })}
        />
        {state.filters.map(({ name, ...filter }) => (
          <FilterChip key={name} {...filter} onChange={(value) => state.change({ [name]: value })} />
        ))}
        {state.span && <SpanChip {...state.span} onClear={() => state.change({ from: '', to: '' })} />}
        {columns === null && <SortMenu state={state} columns={present(props.columns)} />}
        <Flex
          gap="2"
          ms="auto"
          wrap="wrap"
          mdDown={buttons.length > 0 ? BUTTONS_FIRST : { order: -1, '& > *': { h: '10' } }}
          _empty={{ display: 'none' }}
        >
          {props.exported && <ExportMenu {...props.exported} />}
          {buttons}
        </Flex>
      </Flex>
      {body()}
      {selection.rows.length > 0 && <BulkBar selection={selection} actions={bulkActions} />}
    </Box>
  );
}
