import { Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { addDays, manilaDay } from '#shared/days.ts';
import { clock, day } from '#shared/fields.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { SegmentedField } from '#web/ui/form/choice-fields.tsx';
import { ClockField } from '#web/ui/form/clock-field.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { AudienceSummary } from './audience-summary.tsx';
import type { Limits } from './limits-dialog.tsx';
import { type Campaign, showCount } from './wording.tsx';

interface Props {
  campaign: Campaign;
  limits: Limits;
  onClose: () => void;
}

const schema = z.object({
  when: z.enum(['now', 'later']),
  day,
  time: clock,
});

function durationOf(emails: number, { perMinute, dailyCap }: Limits, room: number): string {
  return emails > room
    ? plural(1 + Math.ceil((emails - room) / dailyCap), 'day')
    : plural(Math.ceil(emails / perMinute), 'minute');
}

export function SendDialog({ campaign, limits, onClose }: Props): ReactNode {
  // What was on screen when the dialog opened is what the sender agrees to.
  const [{ id, version, list }] = useState(campaign);
  const [tomorrow] = useState(() => addDays(manilaDay(new Date()), 1));
  const send = trpc.campaigns.send.useMutation();
  const reached = trpc.campaigns.audience.useQuery({ list, id }).data?.reached;
  const form = useActionForm({
    schema,
    defaultValues: { when: 'now', day: tomorrow, time: '09:00' },
    submit: ({ when, day, time }) =>
      send.mutateAsync({ id, version, sendAt: when === 'later' ? `${day}T${time}:00+08:00` : null }),
    onSaved: onClose,
    warnOnLeave: false,
  });
  const { control } = form;
  const isLater = useWatch({ control, name: 'when' }) === 'later';

  return (
    <FormDialog
      form={form}
      title="Send campaign"
      submitLabel={isLater ? 'Schedule' : 'Send now'}
      onClose={onClose}
    >
      <AudienceSummary list={list} id={id} />
      <SegmentedField control={control} name="when" label="When" options={{ now: 'Now', later: 'Later' }} />
      {isLater && (
        <FieldRow>
          <DayField control={control} name="day" label="Day" />
          <ClockField control={control} name="time" label="Time in Manila" />
        </FieldRow>
      )}
      <Text color="fg.muted">
        {reached
          ? `At ${showCount(limits.perMinute)} a minute and at most ${showCount(limits.dailyCap)} a day, it takes about ${durationOf(reached, limits, isLater ? limits.dailyCap : limits.leftToday)}. `
          : ''}
        {isLater
          ? 'The list is read again when it starts.'
          : 'You can pause it, but not call back what has gone.'}
      </Text>
    </FormDialog>
  );
}
