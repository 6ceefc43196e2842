import { NativeSelect, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { BIRTHDAY_REACHES } from '#shared/features/google-calendar.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { attempt } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Row, Rows } from '#web/ui/rows.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { PlainDialog } from '../calendar-files/plain-dialog.tsx';
import { CalendarSyncRow, type SyncStatus, useSyncStatus } from '../google/calendar-sync-row.tsx';

function BirthdaysRow({ birthdays, birthdaysGoOut }: SyncStatus): ReactNode {
  const save = trpc.googleCalendar.setBirthdays.useMutation();
  const choose = (chosen: string): Promise<void> =>
    attempt(() => save.mutateAsync({ birthdays: chosen as typeof birthdays }));
  return (
    <Row
      title="Client birthdays"
      detail={birthdaysGoOut ? 'Private, with a reminder a day ahead.' : 'The agency has paused these.'}
    >
      <NativeSelect.Root w="36">
        <NativeSelect.Field
          aria-label="Whose birthdays"
          value={save.isPending ? save.variables.birthdays : birthdays}
          onChange={(event) => void choose(event.target.value)}
        >
          {Object.entries(BIRTHDAY_REACHES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </Row>
  );
}

function Stuck({ total, items }: SyncStatus['stuck']): ReactNode {
  return (
    <Notice tone="warning">
      <Text fontWeight="medium">{plural(total, 'event')} could not be synced.</Text>
      {items.map(({ event, problem }, index) => (
        <Text key={event?.id ?? index} mt="1">
          {event ? <TextLink to={linkTo.event(event.id)}>{event.title}</TextLink> : 'An event in Google'}:{' '}
          {problem}
        </Text>
      ))}
    </Notice>
  );
}

export function SyncDialog({ onClose }: { onClose: () => void }): ReactNode {
  const can = useCan();
  const status = useSyncStatus();
  return (
    <PlainDialog
      title="Sync with Google"
      description="The events that you make here go to your Google Calendar. Those from Google are seen only by you."
      onClose={onClose}
    >
      <Rows>
        <CalendarSyncRow />
        {status && !status.mustReconnect && can('crm:view') && <BirthdaysRow {...status} />}
      </Rows>
      {status && status.stuck.total > 0 && <Stuck {...status.stuck} />}
    </PlainDialog>
  );
}
