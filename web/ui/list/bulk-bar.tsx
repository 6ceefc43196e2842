import { Flex, IconButton, Text } from '@chakra-ui/react';
import { type LucideIcon, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../action.tsx';
import type { Selection } from './use-selection.ts';

export interface BulkAction<Row> {
  label: string;
  icon?: LucideIcon;
  danger?: boolean;
  run: (rows: Row[]) => Promise<unknown>;
}

interface Props<Row> {
  selection: Selection<Row>;
  actions: BulkAction<Row>[];
}

export function BulkBar<Row>({ selection, actions }: Props<Row>): ReactNode {
  async function run(action: BulkAction<Row>): Promise<void> {
    await action.run(selection.rows);
    selection.setAll(false);
  }

  return (
    <Flex
      role="group"
      aria-label="Bulk actions"
      data-page-foot
      data-bulk-bar
      position="sticky"
      bottom={{ base: '3', md: '6' }}
      w={{ md: 'fit-content' }}
      mx="auto"
      p="2"
      ps={{ md: '4' }}
      gap="2"
      wrap="wrap"
      align="center"
      bg="bg.panel"
      borderRadius="l3"
      boxShadow="lg"
      mdDown={{ '& > button:not(:last-child)': { flex: '1 0 auto' } }}
    >
      <Text
        role="status"
        fontWeight="medium"
        me="2"
        mdDown={{ order: -2, w: 'calc(100% - 3.5rem)', ps: '2' }}
      >
        {selection.rows.length} selected
      </Text>
      {actions.map((action) => (
        <ActionButton key={action.label} action={{ ...action, run: () => run(action) }} />
      ))}
      <IconButton
        aria-label="Clear selection"
        variant="ghost"
        mdDown={{ order: -1, ms: 'auto' }}
        onClick={() => selection.setAll(false)}
      >
        <X />
      </IconButton>
    </Flex>
  );
}
