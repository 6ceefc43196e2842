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
function centreInRow(tab: HTMLElement | null): (() => void) | undefined {
  const row = tab?.parentElement;
  if (!row) return undefined;
  const centre = (): void => {
    row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
  };
  // It reports at once, and again when the phone turns or the font arrives.
  const sizes = new ResizeObserver(centre);
  sizes.observe(row);
  sizes.observe(tab);
  return () => sizes.disconnect();
}

/** Shades the end that hides more tabs. The first two layers scroll with the row, and cover a shade at its end. */
const MORE_TABS_SHADE = [
  'linear-gradient(to right, {colors.bg} 50%, transparent) left / 3rem 100% no-repeat local',
  'linear-gradient(to left, {colors.bg} 50%, transparent) right / 3rem 100% no-repeat local',
  'linear-gradient(to right, {colors.border.emphasized}, transparent) left / 1rem 100% no-repeat',
  'linear-gradient(to left, {colors.border.emphasized}, transparent) right / 1rem 100% no-repeat',
].join();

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
        background={MORE_TABS_SHADE}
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
