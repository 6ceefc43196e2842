import { Box, Button, Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWidth } from '#web/ui/list/fit-columns.ts';
import { ListMenu, ListRail } from './list-chooser.tsx';
import { SavedListControls } from './saved-list-controls.tsx';
import type { ClientFilter } from './use-client-filters.ts';
import { useListChoices } from './use-list-choices.ts';

const RAIL_FROM_WIDTH = 1060;

/** The smart and saved lists, around the rows of the one that is open. */
export function ListFrame({ filter, children }: { filter: ClientFilter; children: ReactNode }): ReactNode {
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
        </Flex>
        {children}
      </Box>
    </Flex>
  );
}
