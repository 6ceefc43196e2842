import { Flex } from '@chakra-ui/react';
import { Ban, Check, Gift, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { formatMoney, type Minor } from '#shared/currency.ts';
import { formatMiles } from '#shared/features/loyalty.ts';
import { id as idField } from '#shared/fields.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import type { Redemption } from './loyalty-labels.tsx';

function CreditDialog({ id, value, onClose }: { id: string; value: Minor; onClose: () => void }): ReactNode {
  const { data: invoices } = trpc.loyalty.redemptions.invoices.useQuery({ id });
  const fulfil = trpc.loyalty.redemptions.fulfil.useMutation();
  const form = useActionForm({
    schema: z.object({ invoiceId: idField }),
    defaultValues: {},
    submit: ({ invoiceId }) => fulfil.mutateAsync({ id, invoiceId }),
    onSaved: onClose,
  });
  const choices = (invoices ?? []).map(({ id, number, owed }): [string, string] => {
    if (!owed) return [id, number];
    return [
      id,
      `${number} · ${owed.amount > 0 ? `${formatMoney(owed.amount, owed.currency)} to pay` : 'paid'}`,
    ];
  });
  return (
    <FormDialog
      form={form}
      title={`Take ${formatMoney(value)} off an invoice`}
      description="It becomes a credit note. On a paid invoice, the amount becomes the client’s credit."
      submitLabel="Issue credit note"
      onClose={onClose}
    >
      {invoices?.length === 0 && (
        <Notice tone="info">
          This member has no issued invoice that is large enough. The reward waits until there is one.
        </Notice>
      )}
      <SelectField
        control={form.control}
        name="invoiceId"
        label="Invoice"
        options={Object.fromEntries(choices)}
      />
    </FormDialog>
  );
}

/** What this person can do next with a redemption. */
export function RedemptionActions({ redemption }: { redemption: Redemption }): ReactNode {
  const { id, status, value, miles, rewardName, client } = redemption;
  const can = useCan();
  const [crediting, setCrediting] = useState(false);
  const approve = trpc.loyalty.redemptions.approve.useMutation();
  const reject = trpc.loyalty.redemptions.reject.useMutation();
  const cancel = trpc.loyalty.redemptions.cancel.useMutation();
  const fulfil = trpc.loyalty.redemptions.fulfil.useMutation();
  const [isPending, isApproved] = [status === 'pending_approval', status === 'approved'];
  const isApprover = can('marketing:edit');
  const isRequester = isApprover || can('crm:edit');

  const end = (verb: 'Reject' | 'Cancel'): Promise<boolean> =>
    confirm({
      title: `${verb} “${rewardName}”?`,
      message: `${client.name} gets ${formatMiles(miles)} back, with the expiry dates that they had.`,
      confirmLabel: `${verb} redemption`,
      cancelLabel: 'Keep it',
      reasonLabel: 'Reason',
      danger: true,
      run: (reason) => (verb === 'Reject' ? reject : cancel).mutateAsync({ id, reason }),
    });
  const handOver = (): unknown => (value === null ? fulfil.mutateAsync({ id }) : setCrediting(true));

  return (
    <Flex gap="2">
      {isPending && isApprover && (
        <ActionButton
          size="sm"
          action={{ label: 'Approve', icon: Check, run: () => approve.mutateAsync({ id }) }}
        />
      )}
      {isApproved && (value === null ? isRequester : isApprover) && (
        <ActionButton size="sm" action={{ label: 'Fulfil', icon: Gift, run: handOver }} />
      )}
      <ActionMenu
        size="sm"
        label={`More for ${rewardName}`}
        actions={[
          isPending && isApprover && { label: 'Reject', icon: X, danger: true, run: () => end('Reject') },
          ((isPending && isRequester) || (isApproved && isApprover)) && {
            label: 'Cancel redemption',
            icon: Ban,
            run: () => end('Cancel'),
          },
        ]}
      />
      {crediting && value !== null && (
        <CreditDialog id={id} value={value} onClose={() => setCrediting(false)} />
      )}
    </Flex>
  );
}
