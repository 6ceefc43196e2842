import { Span, Tabs } from '@chakra-ui/react';
import { type ReactNode, Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { type Maybe, present } from './action.tsx';
import { LoadingState } from './states.tsx';

export interface Tab {
  id: string;
  label: string;
  count?: number;
  content: ReactNode;
}

interface Props {
  param?: 'tab' | 'subtab';
  tabs: readonly Maybe<Tab>[];
}

/** On a phone the row of tabs scrolls sideways. Only the row moves: `scrollIntoView` would move the page too. */
function centreInRow(tab: HTMLElement | null): void {
  const row = tab?.parentElement;
  if (row) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
}

export function UrlTabs({ param = 'tab', tabs }: Props): ReactNode {
  const [params, setParams] = useSearchParams();
  const shown = present(tabs);
  const current = shown.find((tab) => tab.id === params.get(param)) ?? shown[0];
  if (!current) return null;

  // The rest of the query is the search and filters of the tab being left.
  function choose(id: string): void {
    const parent = param === 'subtab' && params.get('tab');
    setParams({ ...(parent && { tab: parent }), [param]: id }, { preventScrollReset: true });
  }

  return (
    <Tabs.Root
      value={current.id}
      onValueChange={({ value }) => choose(value)}
      activationMode="manual"
      variant="plain"
      minW="0"
    >
      <Tabs.List
        display="flex"
        gap="5"
        minH="0"
        overflowX="auto"
        scrollbarWidth="none"
        boxShadow="inset 0 -1px {colors.border}"
        borderRadius="0"
      >
        {shown.map(({ id, label, count }) => (
          <Tabs.Trigger
            key={id}
            ref={id === current.id ? centreInRow : undefined}
            value={id}
            px="0"
            gap="1.5"
            minW="6"
            flexShrink="0"
            borderRadius="0"
            outlineOffset="-2px"
            _hover={{ color: 'fg' }}
            _selected={{ color: 'fg', boxShadow: 'inset 0 -2px {colors.brand.solid}' }}
          >
            {label}
            {Boolean(count) && (
              <Span px="1.5" borderRadius="full" bg="bg.muted" color="fg.muted" fontSize="xs">
                {count}
              </Span>
            )}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content key={current.id} value={current.id} pt="4">
        <Suspense fallback={<LoadingState />}>{current.content}</Suspense>
      </Tabs.Content>
    </Tabs.Root>
  );
}
