import { Send } from 'lucide-react';
import { formatMoney } from '#shared/currency.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Action } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import type { InvoiceSummary } from './invoice-labels.tsx';

export function useIssueAction({ id, number, client, total, currency }: InvoiceSummary): Action {
  const issue = trpc.invoices.issue.useMutation();
  return {
    label: 'Issue',
    icon: Send,
    run: () =>
      confirm({
        title: `Issue ${number}?`,
        message: `${client.name} will owe ${formatMoney(total, currency)}. An issued invoice is in the books, and can no longer be edited.`,
        confirmLabel: 'Issue invoice',
        run: () => issue.mutateAsync({ id }),
      }),
  };
}
