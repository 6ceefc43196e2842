import { Box, Button, Flex, Grid, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { formatMoney, sum } from '#shared/currency.ts';
import { creditInvoiceInput } from '#shared/features/invoices.ts';
import { amount } from '#shared/fields.ts';
import { trpc } from '#web/app/trpc.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { newKey } from '#web/ui/form/new-key.ts';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toast.ts';
import type { Invoice } from './invoice-labels.tsx';

// Named `rows`: blank ones are not sent, so the server's positions in `lines` are not the form's.
const schema = creditInvoiceInput.pick({ reason: true }).extend({
  rows: z
    .array(
      z
        .object({
          invoiceLineId: z.string(),
          left: z.number(),
          amount: amount.nullish(),
          cost: amount.nullish(),
        })
        .refine((row) => (row.amount ?? 0) <= row.left, {
          path: ['amount'],
          message: 'More than is left to credit',
        })
        .refine((row) => row.amount || !row.cost, { path: ['amount'], message: 'Enter the credit too' }),
    )
    .refine((rows) => rows.some((row) => row.amount), {
      path: [0, 'amount'],
      message: 'Enter an amount on at least one line',
    }),
});

export function CreditDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }): ReactNode {
  const { id: invoiceId, currency, balance } = invoice;
  const [lines] = useState(() => invoice.lines.filter(({ creditable }) => creditable > 0));
  const [idempotencyKey] = useState(newKey);
  const credit = trpc.invoices.credit.useMutation();
  const form = useActionForm({
    schema,
    defaultValues: {
      reason: '',
      rows: lines.map(({ id, creditable }) => ({
        invoiceLineId: id,
        left: creditable,
        amount: null,
        cost: null,
      })),
    },
    submit: ({ reason, rows }) =>
      credit.mutateAsync({
        invoiceId,
        reason,
        idempotencyKey,
        lines: rows.flatMap(({ invoiceLineId, amount, cost }) =>
          amount ? { invoiceLineId, amount, cost } : [],
        ),
      }),
    onSaved: ({ number }) => {
      toast.success(`${number} issued`);
      onClose();
    },
  });
  const { control } = form;
  const total = sum(useWatch({ control, name: 'rows' }).map((row) => row.amount || 0));
  const hasCosts = lines.some(({ cost }) => cost);

  function creditEverything(): void {
    for (const [at, { creditable, cost }] of lines.entries()) {
      form.setValue(`rows.${at}.amount`, creditable, { shouldDirty: true });
      form.setValue(`rows.${at}.cost`, cost?.amount ?? null);
    }
    form.clearErrors('rows');
  }

  return (
    <FormDialog
      form={form}
      wide
      title={`Credit ${invoice.number}`}
      description={hasCosts && 'What the supplier does not waive comes out of your commission.'}
      submitLabel="Issue credit note"
      onClose={onClose}
    >
      {lines.map(({ id, description, creditable, cost }, at) => (
        <Grid
          key={id}
          role="group"
          aria-label={description}
          gap={{ base: '2', md: '3' }}
          mdDown={at > 0 ? { borderTopWidth: '1px', pt: '3' } : undefined}
          templateColumns={{ base: '1fr 1fr', md: `minmax(0, 1fr) repeat(${hasCosts ? 2 : 1}, 10rem)` }}
        >
          <Box gridColumn={{ base: 'span 2', md: 'auto' }} alignSelf="center" overflowWrap="anywhere">
            <Text fontWeight="medium">{description}</Text>
            <Text color="fg.muted" fontSize="xs">
              Up to {formatMoney(creditable, currency)}
              {cost && ` · costs ${formatMoney(cost.amount, cost.currency)}`}
            </Text>
          </Box>
          <MoneyField control={control} name={`rows.${at}.amount`} label="Credit" currency={currency} />
          {cost && (
            <MoneyField
              control={control}
              name={`rows.${at}.cost`}
              label="Supplier waives"
              currency={cost.currency}
            />
          )}
        </Grid>
      ))}
      <Flex justify="space-between" align="center" gap="3" borderTopWidth="1px" pt="3">
        <Button size="sm" variant="outline" onClick={creditEverything}>
          Credit everything
        </Button>
        <Text>
          Total <MoneyText amount={total} currency={currency} strong />
        </Text>
      </Flex>
      {total > balance && (
        <Notice tone="info">
          {formatMoney(total - balance, currency)} of this is already paid, and becomes the client’s credit.
        </Notice>
      )}
      <TextField control={control} name="reason" label="Reason" hint="Printed on the credit note." />
    </FormDialog>
  );
}
