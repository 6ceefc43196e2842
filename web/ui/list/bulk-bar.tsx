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
      position="sticky"
      bottom="6"
      w="fit-content"
      mx="auto"
      p="2"
      ps="4"
      gap="2"
      wrap="wrap"
      align="center"
      bg="bg.panel"
      borderRadius="l3"
      boxShadow="lg"
    >
      <Text role="status" fontWeight="medium" me="2">
        {selection.rows.length} selected
      </Text>
      {actions.map((action) => (
        <ActionButton key={action.label} action={{ ...action, run: () => run(action) }} />
      ))}
      <IconButton aria-label="Clear selection" variant="ghost" onClick={() => selection.setAll(false)}>
        <X />
      </IconButton>
    </Flex>
  );
}
