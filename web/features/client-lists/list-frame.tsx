import { Box, Button, Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Action, ActionButton, type Maybe, present } from '#web/ui/action.tsx';
import { useWidth } from '#web/ui/list/fit-columns.ts';
import { ListMenu, ListRail } from './list-chooser.tsx';
import { SavedListControls } from './saved-list-controls.tsx';
import type { ClientFilter } from './use-client-filters.ts';
import { useListChoices } from './use-list-choices.ts';

const RAIL_FROM_WIDTH = 1060;

interface Props {
  filter: ClientFilter;
  /** Beside the list's name, which leaves the row below to the filters. */
  actions?: Maybe<Action>[];
  primaryAction?: Maybe<Action>;
  children: ReactNode;
}

/** The smart and saved lists, around the rows of the one that is open. */
export function ListFrame({ filter, actions, primaryAction, children }: Props): ReactNode {
  const choices = useListChoices(filter);
  const [measured, width] = useWidth();
  const hasRail = width >= RAIL_FROM_WIDTH;
  const { current, retry } = choices;

  return (
    <Flex ref={measured} gap="5" align="start">
      {hasRail && <ListRail {...choices} />}
      <Box flex="1" minW="0">
        <Flex align="center" columnGap="3" rowGap="1" wrap="wrap" minH="8" mb="2">
          {hasRail ? (
            <Heading as="h2" textStyle="md" truncate>
              {current.label}
            </Heading>
          ) : (
            <ListMenu {...choices} />
          )}
          {current.rule && (
            <Text color="fg.muted" mdDown={{ order: 1, w: 'full' }}>
              {current.rule}
            </Text>
          )}
          <SavedListControls filter={filter} saved={current.saved} />
          {retry && (
            <Button variant="ghost" colorPalette="red" onClick={retry}>
              The lists did not load. Try again
            </Button>
          )}
          <Flex
            gap="2"
            ms="auto"
            _empty={{ display: 'none' }}
            mdDown={{ order: -1, w: 'full', mb: '1', '& > *': { flex: 1 } }}
          >
            {present(actions).map((action) => (
              <ActionButton key={action.label} action={action} />
            ))}
            {primaryAction && <ActionButton action={primaryAction} variant="solid" />}
          </Flex>
        </Flex>
        {children}
      </Box>
    </Flex>
  );
}
