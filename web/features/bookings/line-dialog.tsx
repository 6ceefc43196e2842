import { Box, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { SupplierPicker } from '#web/features/catalogue/supplier-picker.tsx';
import { CheckboxField, SegmentedField } from '#web/ui/form/choice-fields.tsx';
import { ClockField } from '#web/ui/form/clock-field.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import type { Booking, BookingLine } from './booking-labels.ts';
import { lineFormValues, lineSchema } from './line-values.ts';

const STATUSES = { requested: 'Requested', confirmed: 'Confirmed', ticketed: 'Ticketed' };

interface Props {
  booking: Booking;
  line: BookingLine;
  onClose: () => void;
}

export function LineDialog({ booking, line, onClose }: Props): ReactNode {
  const { id } = line;
  const update = trpc.bookings.updateLine.useMutation();
  const form = useActionForm({
    schema: lineSchema,
    defaultValues: lineFormValues(booking, line),
    submit: (values, version) => update.mutateAsync({ ...values, id, version }),
    editing: {
      version: line.version,
      loadLatest: async () => {
        const latest = await trpcClient.bookings.get.query({ id: booking.id });
        const saved = latest.lines.find((each) => each.id === id) ?? line;
        return { version: saved.version, values: lineFormValues(latest, saved) };
      },
    },
    onSaved: () => {
      toast.success('Changes saved');
      onClose();
    },
  });
  const { control } = form;
  const [supplierId, travellers] = useWatch({ control, name: ['supplierId', 'travellers'] });
  const { setSuppliers } = booking.abilities;

  return (
    <FormDialog
      wide
      form={form}
      title="Update line"
      description={line.description}
      submitLabel="Save changes"
      onClose={onClose}
    >
      <FieldRow>
        <SegmentedField control={control} name="status" label="Status" options={STATUSES} />
        <TextField control={control} name="confirmationNumber" label="Confirmation number or PNR" />
      </FieldRow>
      <FieldRow>
        <DayField control={control} name="limitDay" label="Ticketing limit" />
        <ClockField control={control} name="limitTime" label="Time in Manila" />
      </FieldRow>
      <FieldRow>
        <DayField control={control} name="startDate" label="Starts" />
        <DayField control={control} name="endDate" label="Ends" />
      </FieldRow>
      {setSuppliers && (
        <FieldRow>
          <SupplierPicker control={control} name="supplierId" label="Supplier" initial={line.supplier} />
          {line.supplierDueDate && (
            <DayField control={control} name="supplierDueDate" label="Pay supplier by" />
          )}
        </FieldRow>
      )}
      {setSuppliers && line.supplierId && supplierId !== line.supplierId && (
        <TextField control={control} name="reason" label="Why the supplier changes" />
      )}
      <Stack gap="2">
        <Box>
          <Text fontWeight="medium">Travellers and ticket numbers</Text>
          <Text color="fg.muted" fontSize="xs">
            {travellers.length > 0
              ? 'Choose who it is for, to enter their tickets. With nobody chosen, it is for everyone.'
              : 'Add travellers to the booking first.'}
          </Text>
        </Box>
        {travellers.map((place, index) => {
          const name = booking.travellers.find((each) => each.id === place.id)?.traveller.name ?? '';
          return (
            <Grid
              key={place.id}
              templateColumns="repeat(2, minmax(0, 1fr))"
              gap="4"
              minH="9"
              alignItems="center"
            >
              <CheckboxField control={control} name={`travellers.${index}.chosen`} label={name} />
              {place.chosen && (
                <TextField
                  control={control}
                  name={`travellers.${index}.ticketNumber`}
                  label={`Ticket number of ${name}`}
                  placeholder="Ticket number"
                  hideLabel
                />
              )}
            </Grid>
          );
        })}
      </Stack>
    </FormDialog>
  );
}
