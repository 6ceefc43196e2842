import { type Stage, STAGE_LABELS, STAGES } from '#shared/features/enquiries.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Action } from '#web/ui/action.tsx';
import { useMoving } from '#web/ui/board/use-moving.ts';
import { confirm } from '#web/ui/confirm.tsx';
import { toast } from '#web/ui/toast.ts';
import type { Enquiry } from './enquiry-labels.tsx';

export interface Mover {
  move: (enquiry: Enquiry, stage: Stage) => Promise<unknown>;
  /** Those on their way, each already in its new stage, to be drawn there at once. */
  moving: Enquiry[];
}

export function useMove(): Mover {
  const utils = trpc.useUtils();
  const { mutateAsync } = trpc.enquiries.move.useMutation();
  const { moving, whileMoving } = useMoving<Enquiry>(() =>
    utils.enquiries.invalidate(undefined, undefined, { cancelRefetch: false }),
  );

  function send(enquiry: Enquiry, stage: Stage, reason?: string): Promise<void> {
    const { id, destination, stage: from, lostReason } = enquiry;
    const moved = { ...enquiry, stage, lostReason: reason ?? null };
    return whileMoving(moved, async () => {
      await mutateAsync({ id, from, stage, reason });
      toast.success(`${destination} moved to ${STAGE_LABELS[stage]}`, {
        undo: () => mutateAsync({ id, from: stage, stage: from, reason: lostReason }),
      });
    });
  }

  async function move(enquiry: Enquiry, stage: Stage): Promise<unknown> {
    if (stage === enquiry.stage) return undefined;
    if (stage !== 'lost') return send(enquiry, stage);
    return confirm({
      title: 'Mark this enquiry as lost?',
      message: `${enquiry.destination}, for ${enquiry.client.name}. It comes back by itself if they accept one of its quotes.`,
      reasonLabel: 'Why was it lost?',
      confirmLabel: 'Mark as lost',
      run: (reason) => send(enquiry, stage, reason),
    });
  }

  return { move, moving };
}

export function moveActions(enquiry: Enquiry, move: Mover['move']): Action[] {
  return STAGES.filter((stage) => stage !== enquiry.stage).map((stage) => ({
    label: `Move to ${STAGE_LABELS[stage]}`,
    run: () => move(enquiry, stage),
  }));
}
