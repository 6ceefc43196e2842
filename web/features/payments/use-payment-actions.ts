import { Ban, Check, X } from 'lucide-react';
import { formatMoney } from '#shared/currency.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Action } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import type { Payment } from './payment-labels.ts';

export function usePaymentActions({
  id,
  number,
  amount,
  currency,
  sameReference,
}: Payment): Record<'verify' | 'reject' | 'void', Action> {
  const verify = trpc.payments.verify.useMutation();
  const reject = trpc.payments.reject.useMutation();
  const voidPayment = trpc.payments.void.useMutation();

  return {
    verify: {
      label: 'Verify',
      icon: Check,
      run: () =>
        confirm({
          title: `Has ${formatMoney(amount, currency)} arrived?`,
          message: `Verifying puts ${number} in the books and lowers the client’s balance.${sameReference.isUsed ? ' Another payment has the same reference.' : ''}`,
          confirmLabel: 'Verify payment',
          run: () => verify.mutateAsync({ id }),
        }),
    },
    reject: {
      label: 'Reject',
      icon: X,
      run: () =>
        confirm({
          title: `Reject ${number}?`,
          message: 'It will count towards no invoice. This cannot be undone.',
          reasonLabel: 'Reason',
          confirmLabel: 'Reject payment',
          danger: true,
          run: (reason) => reject.mutateAsync({ id, reason }),
        }),
    },
    void: {
      label: 'Void',
      icon: Ban,
      danger: true,
      run: () =>
        confirm({
          title: `Void ${number}?`,
          message: 'It is reversed in the books, and what it paid is owed again. This cannot be undone.',
          reasonLabel: 'Reason',
          confirmLabel: 'Void payment',
          danger: true,
          run: (reason) => voidPayment.mutateAsync({ id, reason }),
        }),
    },
  };
}
