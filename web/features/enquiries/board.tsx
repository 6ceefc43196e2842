import type { ReactNode } from 'react';
import { sum } from '#shared/currency.ts';
import { type BoardInput, OPEN_STAGES, STAGE_LABELS } from '#shared/features/enquiries.ts';
import { plural } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { BoardFrame } from '#web/ui/board/board.tsx';
import { useCarrying } from '#web/ui/board/use-carrying.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { BoardColumn } from './board-column.tsx';
import { useMove } from './use-move.ts';

interface Props {
  columns: RouterOutputs['enquiries']['board'];
  filter: BoardInput;
}

export function Board({ columns, filter }: Props): ReactNode {
  const mayMove = useCan()('crm:edit');
  const mover = useMove();
  const carrying = useCarrying(STAGE_LABELS, mover.move);
  const open = columns.filter(({ stage }) => OPEN_STAGES.includes(stage));

  const summary = (
    <>
      {plural(sum(open.map(({ count }) => count)), 'open enquiry', 'open enquiries')}, worth{' '}
      <MoneyText amount={sum(open.map(({ total }) => total))} />
    </>
  );

  return (
    <BoardFrame
      label="Pipeline board"
      headroom={['22rem', '16.5rem']}
      mayMove={mayMove}
      announcement={carrying.announcement}
      summary={summary}
    >
      {columns.map((column) => (
        <BoardColumn key={column.stage} column={column} filter={filter} carrying={carrying} mover={mover} />
      ))}
    </BoardFrame>
  );
}
