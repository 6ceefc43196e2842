import { Flex, Text, VisuallyHidden } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { sum } from '#shared/currency.ts';
import { type BoardInput, OPEN_STAGES } from '#shared/features/enquiries.ts';
import { plural } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { BoardColumn } from './board-column.tsx';
import { KEYS_HINT_ID } from './enquiry-card.tsx';
import { useCarrying } from './use-carrying.ts';
import { useMove } from './use-move.ts';

interface Props {
  columns: RouterOutputs['enquiries']['board'];
  filter: BoardInput;
}

export function Board({ columns, filter }: Props): ReactNode {
  const mayMove = useCan()('crm:edit');
  const mover = useMove();
  const carrying = useCarrying(mover.move);
  const open = columns.filter(({ stage }) => OPEN_STAGES.includes(stage));

  return (
    <>
      <Flex
        role="region"
        aria-label="Pipeline board"
        tabIndex={0}
        position="relative"
        gap="2"
        h={{ base: 'calc(100dvh - 22rem)', md: 'calc(100dvh - 16.5rem)' }}
        minH="22rem"
        pb="1"
        overflowX="auto"
        scrollSnapType={{ mdDown: 'x proximity' }}
      >
        {columns.map((column) => (
          <BoardColumn key={column.stage} column={column} filter={filter} carrying={carrying} mover={mover} />
        ))}
      </Flex>
      <Flex justify="space-between" gap="4" mt="2" color="fg.muted">
        <Text>
          {plural(sum(open.map(({ count }) => count)), 'open enquiry', 'open enquiries')}, worth{' '}
          <MoneyText amount={sum(open.map(({ total }) => total))} />
        </Text>
        {mayMove && (
          <Text id={KEYS_HINT_ID} hideBelow="lg">
            Drag a card, or press Space on it, then Left or Right, then Space again. Esc puts it back.
          </Text>
        )}
      </Flex>
      <VisuallyHidden aria-live="assertive">{carrying.announcement}</VisuallyHidden>
    </>
  );
}
