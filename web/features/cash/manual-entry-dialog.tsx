import { Button, Flex, Grid, GridItem, IconButton, Text } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { formatMoney } from '#shared/currency.ts';
import { MANUAL_ACCOUNTS, manualEntryInput, MAX_MANUAL_LINES, sideTotal } from '#shared/features/cash.ts';
import { trpc } from '#web/app/trpc.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { toast } from '#web/ui/toast.ts';
import { useVoucherStart } from './use-voucher-start.ts';

const BLANK_LINE = { account: '' };
const COLUMNS = { base: '1fr 1fr 2rem', sm: '1.5fr 1fr 1fr 2rem' };

export function ManualEntryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const post = trpc.vouchers.postManual.useMutation();
  const { data: cash = [] } = trpc.cashAccounts.list.useQuery();
  const accounts = { ...Object.fromEntries(cash.map(({ id, name }) => [id, name])), ...MANUAL_ACCOUNTS };
  const form = useActionForm({
    schema: manualEntryInput,
    defaultValues: { ...useVoucherStart(), lines: [BLANK_LINE, BLANK_LINE] },
    submit: (values) => post.mutateAsync(values),
    onSaved: ({ number }) => {
      toast.success(`${number} posted`);
      onClose();
    },
  });
  const { control } = form;
  const { fields, append, remove } = useFieldArray({ control, name: 'lines' });
  const lines = useWatch({ control, name: 'lines' });
  const [debits, credits] = [sideTotal(lines, 'debit'), sideTotal(lines, 'credit')];

  return (
    <FormDialog
      wide
      form={form}
      title="Manual entry"
      description="Capital put in: debit the bank, credit owner’s equity. Drawings are the reverse."
      submitLabel="Post entry"
      onClose={onClose}
    >
      <FieldRow>
        <TextField control={control} name="description" label="Description" />
        <DayField control={control} name="date" label="Date" />
      </FieldRow>
      <Grid hideBelow="sm" templateColumns={COLUMNS} gap="2" mb="-2" fontWeight="medium" aria-hidden>
        <Text>Account</Text>
        <Text textAlign="end">Debit</Text>
        <Text textAlign="end">Credit</Text>
      </Grid>
      {fields.map(({ id }, index) => (
        <Grid key={id} templateColumns={COLUMNS} gap="2" alignItems="start">
          <GridItem colSpan={{ base: 3, sm: 1 }}>
            <SelectField
              hideLabel
              control={control}
              name={`lines.${index}.account`}
              label={`Account ${index + 1}`}
              placeholder="Choose an account…"
              options={accounts}
            />
          </GridItem>
          <MoneyField
            hideLabel
            control={control}
            name={`lines.${index}.debit`}
            label={`Debit ${index + 1}`}
            placeholder="Debit"
          />
          <MoneyField
            hideLabel
            control={control}
            name={`lines.${index}.credit`}
            label={`Credit ${index + 1}`}
            placeholder="Credit"
          />
          <IconButton
            aria-label={`Remove line ${index + 1}`}
            variant="ghost"
            minW="8"
            disabled={fields.length <= 2}
            onClick={() => remove(index)}
          >
            <X />
          </IconButton>
        </Grid>
      ))}
      <Flex justify="space-between" align="center" gap="3">
        <Button
          variant="ghost"
          size="sm"
          disabled={fields.length >= MAX_MANUAL_LINES}
          onClick={() => append(BLANK_LINE)}
        >
          <Plus />
          Add line
        </Button>
        <div role="status">
          {debits !== credits && (
            <StatusBadge tone="warning">Off by {formatMoney(Math.abs(debits - credits))}</StatusBadge>
          )}
          {debits === credits && debits > 0 && <StatusBadge tone="success">Balanced</StatusBadge>}
        </div>
      </Flex>
    </FormDialog>
  );
}
