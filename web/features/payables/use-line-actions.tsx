import { Banknote, CalendarDays, HandCoins, Pencil, Percent } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SupplierPaymentKind } from '#shared/features/payables.ts';
import { useCan } from '#web/app/viewer.ts';
import { type Action, present } from '#web/ui/action.tsx';
import { type Line, SETTLE_LABELS } from './labels.tsx';
import { CommissionDialog, CorrectDialog, DueDateDialog } from './line-dialogs.tsx';
import { SettleDialog } from './settle-dialog.tsx';

const KINDS: SupplierPaymentKind[] = ['payment', 'refund', 'commission'];

/** What this user may do with a line, the likeliest first, and the dialog that is open. */
export function useLineActions(): { actionsFor: (line: Line) => Action[]; dialog: ReactNode } {
  const can = useCan();
  const [dialog, show] = useState<ReactNode>();
  const close = (): void => show(undefined);

  function settlements(line: Line): Action[] {
    return KINDS.filter((kind) => line.unsettled[kind] > 0).map((kind) => ({
      label: SETTLE_LABELS[kind],
      icon: kind === 'payment' ? Banknote : HandCoins,
      run: () => show(<SettleDialog kind={kind} chosen={[line]} onClose={close} />),
    }));
  }

  function edits(line: Line): Action[] {
    const { payment, refund, commission } = line.unsettled;
    const props = { line, onClose: close };
    const correct = line.kind === 'standard' ? 'Correct cost' : 'Change supplier';
    return present([
      {
        label: line.costMissing ? 'Enter cost' : correct,
        icon: Pencil,
        run: () => show(<CorrectDialog {...props} />),
      },
      payment > 0 && {
        label: 'Change due date',
        icon: CalendarDays,
        run: () => show(<DueDateDialog {...props} of="payable" />),
      },
      !line.opening && {
        label: 'Set commission',
        icon: Percent,
        run: () => show(<CommissionDialog {...props} />),
      },
      refund + commission > 0 && {
        label: 'Change expected date',
        icon: CalendarDays,
        run: () => show(<DueDateDialog {...props} of="claim" />),
      },
    ]);
  }

  return {
    dialog,
    actionsFor: (line) => [
      ...(can('finance:create') ? settlements(line) : []),
      ...(can('finance:edit') ? edits(line) : []),
    ],
  };
}
