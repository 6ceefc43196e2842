import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Day } from '#shared/days.ts';
import { auditDays } from '#shared/features/audit.ts';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';

interface Props {
  from?: Day;
  to?: Day;
  onChoose: (days: { from: Day | undefined; to: Day | undefined }) => void;
  onClose: () => void;
}

export function DaysDialog({ from, to, onChoose, onClose }: Props): ReactNode {
  const form = useActionForm({
    schema: auditDays,
    defaultValues: { from, to },
    submit: (days) => Promise.resolve(days),
    onSaved(days) {
      onChoose({ from: days.from, to: days.to });
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title="Choose dates"
      description="Both days are included. Leave one blank for no limit."
      submitLabel="Show"
      onClose={onClose}
    >
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
        <DayField control={form.control} name="from" label="From" />
        <DayField control={form.control} name="to" label="To" />
      </SimpleGrid>
    </FormDialog>
  );
}
