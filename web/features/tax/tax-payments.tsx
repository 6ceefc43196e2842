import { Flex, Span } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { payTaxInput, taxPaymentFields } from '#shared/features/tax.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { AccountField } from '#web/features/books/account-field.tsx';
import { newKey } from '#web/ui/form/new-key.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { SegmentedField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Section } from '#web/ui/page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { toast } from '#web/ui/toast.ts';
import { quarterInHand, type Worksheet } from './tax-links.ts';

const fields = taxPaymentFields.extend({
  quarter: z.string().transform(Number).pipe(payTaxInput.shape.quarter),
});

export function PayTaxDialog({ sheet, onClose }: { sheet: Worksheet; onClose: () => void }): ReactNode {
  const { year, today, quarters } = sheet;
  const pay = trpc.tax.pay.useMutation();
  const [idempotencyKey] = useState(newKey);
  const inHand = quarterInHand(sheet);
  const form = useActionForm({
    schema: fields,
    defaultValues: {
      quarter: String(inHand?.quarter),
      amount: inHand?.unpaid ? inHand.unpaid : undefined,
      date: today,
      reference: '',
    },
    submit: (values) => pay.mutateAsync({ ...values, year, idempotencyKey }),
    onSaved: () => {
      toast.success('Tax payment recorded');
      onClose();
    },
  });
  const { control } = form;
  const begun = quarters.filter(({ from }) => from <= today);
  const chosen = quarters[Number(form.watch('quarter')) - 1];

  return (
    <FormDialog form={form} title={`Record tax paid for ${year}`} submitLabel="Record" onClose={onClose}>
      <SegmentedField
        control={control}
        name="quarter"
        label="Quarter"
        options={Object.fromEntries(begun.map(({ quarter }) => [quarter, `Q${quarter}`]))}
      />
      <FieldRow>
        <MoneyField
          control={control}
          name="amount"
          label="Amount"
          hint={chosen && `${formatMoney(chosen.unpaid)} is still to pay for Q${chosen.quarter}.`}
        />
        <DayField control={control} name="date" label="Paid on" />
      </FieldRow>
      <FieldRow>
        <AccountField control={control} name="cashAccountId" label="Paid from" />
        <TextField control={control} name="reference" label="Reference" />
      </FieldRow>
    </FormDialog>
  );
}

export function TaxPayments({ payments }: Pick<Worksheet, 'payments'>): ReactNode {
  const mayVoid = useCan()('finance:delete');
  const voidPayment = trpc.tax.voidPayment.useMutation();
  if (payments.length === 0) return null;

  function status({ id, amount, account, voidReason }: Worksheet['payments'][number]): ReactNode {
    if (voidReason) return <StatusBadge tone="neutral">Void</StatusBadge>;
    const run = (): Promise<boolean> =>
      confirm({
        title: 'Void this tax payment?',
        message: `${formatMoney(amount)} goes back into ${account}, and is owed again.`,
        confirmLabel: 'Void payment',
        danger: true,
        reasonLabel: 'Reason',
        run: (reason) => voidPayment.mutateAsync({ id, reason }),
      });
    return (
      <Flex align="center" justify="end" gap="1" my="-0.5">
        <StatusBadge tone="success">Paid</StatusBadge>
        <ActionMenu
          size="2xs"
          variant="ghost"
          label="Payment actions"
          actions={[mayVoid && { label: 'Void payment', danger: true, run }]}
        />
      </Flex>
    );
  }

  return (
    <Section title="Tax paid">
      <SimpleTable
        label="Tax paid"
        rows={payments}
        columns={[
          {
            header: 'Paid on',
            cell: ({ date, quarter }) => (
              <>
                {formatDay(date)}
                <Span display="block" hideFrom="md" color="fg.muted">
                  For Q{quarter}
                </Span>
              </>
            ),
          },
          { header: 'For', hideOnPhone: true, cell: ({ quarter }) => `Q${quarter}` },
          { header: 'From', hideOnPhone: true, cell: ({ account }) => account },
          {
            header: 'Reference',
            hideOnPhone: true,
            cell: ({ reference, voidReason }) => [reference, voidReason].filter(Boolean).join(' · '),
          },
          {
            header: 'Amount',
            align: 'end',
            cell: ({ amount, voidReason }) => (
              <Span textDecoration={voidReason ? 'line-through' : undefined}>
                <MoneyText amount={amount} />
              </Span>
            ),
          },
          { header: 'Status', align: 'end', cell: status },
        ]}
      />
    </Section>
  );
}
