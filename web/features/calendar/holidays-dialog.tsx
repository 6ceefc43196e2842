import { Button, Grid, IconButton } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { type Holiday, HOLIDAY_KINDS, holidayList } from '#shared/features/calendar.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';

export interface HolidayYear {
  year: number;
  version: number;
  holidays: Holiday[];
}

export async function loadHolidays(year: number): Promise<HolidayYear> {
  return { year, ...(await trpcClient.calendar.holidays.query({ year })) };
}

export function HolidaysDialog({
  year,
  version,
  holidays,
  onClose,
}: HolidayYear & { onClose: () => void }): ReactNode {
  const save = trpc.calendar.saveHolidays.useMutation();
  const form = useActionForm({
    schema: holidayList,
    defaultValues: { holidays },
    editing: {
      version,
      loadLatest: async () => {
        const latest = await loadHolidays(year);
        return { version: latest.version, values: { holidays: latest.holidays } };
      },
    },
    submit: (values, loaded) => save.mutateAsync({ ...values, year, version: loaded }),
    onSaved: () => {
      toast.success('Holidays saved');
      onClose();
    },
  });
  const { control } = form;
  const { fields, prepend, remove } = useFieldArray({ control, name: 'holidays' });

  return (
    <FormDialog
      form={form}
      wide
      title={`Holidays in ${year}`}
      description="Check them against the year’s proclamations, above all Chinese New Year and the two Eids."
      submitLabel="Save"
      onClose={onClose}
    >
      <Button
        variant="outline"
        alignSelf="start"
        onClick={() => prepend({ day: '', name: '', kind: 'special' })}
      >
        <Plus /> Add a holiday
      </Button>
      <Grid gap="2">
        {fields.map(({ id }, at) => (
          <Grid
            key={id}
            gap="2"
            templateColumns={{ base: '1fr auto', md: '9rem 1fr 13rem auto' }}
            mdDown={{ pb: '3', mb: '1', borderBottomWidth: '1px', '& > div': { gridColumn: 1 } }}
          >
            <DayField control={control} name={`holidays.${at}.day`} label={`Date ${at + 1}`} hideLabel />
            <TextField
              control={control}
              name={`holidays.${at}.name`}
              label={`Name ${at + 1}`}
              placeholder="Name"
              hideLabel
            />
            <SelectField
              control={control}
              name={`holidays.${at}.kind`}
              label={`Kind ${at + 1}`}
              options={HOLIDAY_KINDS}
              hideLabel
            />
            <IconButton
              aria-label={`Remove holiday ${at + 1}`}
              variant="ghost"
              color="fg.muted"
              mdDown={{ gridArea: '1 / 2' }}
              onClick={() => remove(at)}
            >
              <X />
            </IconButton>
          </Grid>
        ))}
      </Grid>
    </FormDialog>
  );
}
