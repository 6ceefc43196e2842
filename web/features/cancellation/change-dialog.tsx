import { type ReactNode, useState } from 'react';
import { changeInput } from '#shared/features/cancellation.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { LineFields, NewLineFields } from './change-fields.tsx';
import { type Intent, startingValues } from './change-form.ts';
import { PreviewDialog, type Previewed } from './preview-dialog.tsx';

interface Props {
  booking: Booking;
  intent: Intent;
  onClose: () => void;
}

/** Two steps: what changes, then what follows. Going back keeps what was typed. */
export function ChangeDialog({ booking, intent, onClose }: Props): ReactNode {
  const { kind, title, lines, addsLine } = intent;
  const [previewed, setPreviewed] = useState<Previewed>();
  const preview = trpc.changes.preview.useMutation();
  const form = useActionForm({
    schema: changeInput,
    defaultValues: startingValues(booking, intent),
    submit: async (change) => ({ change, preview: await preview.mutateAsync(change) }),
    onSaved: setPreviewed,
  });
  const { control } = form;
  if (previewed)
    return <PreviewDialog {...previewed} onBack={() => setPreviewed(undefined)} onDone={onClose} />;

  return (
    <FormDialog
      wide
      form={form}
      title={title}
      description="You will see what follows before anything is done."
      submitLabel="Preview"
      closeLabel="Close"
      onClose={onClose}
    >
      {addsLine && <NewLineFields control={control} booking={booking} />}
      {lines.map((line, at) => (
        <LineFields key={line.id} control={control} booking={booking} kind={kind} line={line} at={at} />
      ))}
      <FieldRow>
        <MoneyField
          control={control}
          name="fee"
          label={kind === 'change' ? 'Our change fee' : 'Our cancellation fee'}
          currency={booking.currency}
        />
        <TextField control={control} name="reason" label="Reason" />
      </FieldRow>
    </FormDialog>
  );
}
