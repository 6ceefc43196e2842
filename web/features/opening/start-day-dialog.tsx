import type { ReactNode } from 'react';
import { type Day, startOfMonth } from '#shared/days.ts';
import { setStartDayInput } from '#shared/features/opening.ts';
import { trpc } from '#web/app/trpc.ts';
import { useToday } from '#web/features/payments/use-today.ts';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';

interface Props {
  startDay: Day | null;
  version: number;
  onClose: () => void;
}

export function StartDayDialog({ startDay, version, onClose }: Props): ReactNode {
  const today = useToday();
  const save = trpc.opening.setStartDay.useMutation();
  const form = useActionForm({
    schema: setStartDayInput,
    defaultValues: { startDay: startDay ?? startOfMonth(today), version },
    submit: (values) => save.mutateAsync(values),
    onSaved: onClose,
  });

  return (
    <FormDialog form={form} title="When do your books start?" submitLabel="Save" onClose={onClose}>
      <DayField
        control={form.control}
        name="startDay"
        label="Start day"
        hint="The first of a month is easiest to check against a bank statement."
      />
    </FormDialog>
  );
}
