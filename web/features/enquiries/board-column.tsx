import type { ReactNode } from 'react';
import { type BoardInput, type Stage, STAGE_LABELS } from '#shared/features/enquiries.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { BoardLane } from '#web/ui/board/board.tsx';
import type { Carrying } from '#web/ui/board/use-carrying.ts';
import { cardsOf } from '#web/ui/board/use-moving.ts';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { EnquiryCard } from './enquiry-card.tsx';
import { type Enquiry, STAGE_TONES } from './enquiry-labels.tsx';
import type { Mover } from './use-move.ts';

const CARDS_A_PAGE = 20;

interface Props {
  column: RouterOutputs['enquiries']['board'][number];
  filter: BoardInput;
  carrying: Carrying<Enquiry, Stage>;
  mover: Mover;
}

export function BoardColumn({ column: { stage, count, total }, filter, carrying, mover }: Props): ReactNode {
  const input = { ...filter, stage, sort: 'moved', limit: CARDS_A_PAGE } as const;
  const query = trpc.enquiries.list.useInfiniteQuery(input, PAGED);
  const cards = cardsOf(query.data?.pages, mover.moving, (enquiry) => enquiry.stage === stage);

  return (
    <BoardLane
      lane={stage}
      label={STAGE_LABELS[stage]}
      tone={STAGE_TONES[stage]}
      count={count}
      summary={<MoneyText amount={total} />}
      narrow={count === 0 && cards.length === 0}
      carrying={carrying}
      query={query}
    >
      {cards.map((enquiry) => (
        <EnquiryCard key={enquiry.id} enquiry={enquiry} carrying={carrying} move={mover.move} />
      ))}
    </BoardLane>
  );
}
