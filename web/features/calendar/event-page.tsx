import { Text } from '@chakra-ui/react';
import { Pencil, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router';
import { TIME_ZONE } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { describeRepeat } from './repeat.ts';
import { useEventActions } from './use-event-actions.tsx';
import { type CalendarEvent, calendarLink, formatWhen, STATUS_LABELS } from './wording.ts';

const TONES = { confirmed: 'success', tentative: 'warning', cancelled: 'danger' } as const;

function EventRecord({ event }: { event: CalendarEvent }): ReactNode {
  const can = useCan();
  const navigate = useNavigate();
  const restore = trpc.calendar.restore.useMutation();
  const { edit, remove, dialogs } = useEventActions(({ id, occurrence }) =>
    navigate(linkTo.event(id) + (occurrence ? `?on=${occurrence}` : ''), { replace: true }),
  );
  const { id, client, isTrashed } = event;
  const back = calendarLink(event.startDate);
  const mayDelete = can('operations:delete');

  return (
    <RecordPage
      title={event.title}
      subtitle={formatWhen(event)}
      back={{ to: back, label: 'Calendar' }}
      status={<StatusBadge tone={TONES[event.status]}>{STATUS_LABELS[event.status]}</StatusBadge>}
      notice={isTrashed && <ReadOnlyNotice>This event is in the trash.</ReadOnlyNotice>}
      primaryAction={
        isTrashed
          ? mayDelete && { label: 'Restore', icon: Undo2, run: () => restore.mutateAsync({ id }) }
          : can('operations:edit') && { label: 'Edit', icon: Pencil, run: () => edit(event) }
      }
      menuActions={[
        !isTrashed &&
          mayDelete && {
            label: 'Delete',
            icon: Trash2,
            danger: true,
            run: async () => (await remove(event)) && navigate(back),
          },
      ]}
      facts={[
        event.occurrence && { label: 'Repeats', value: describeRepeat(event.series) },
        event.occurrence &&
          event.startTime &&
          event.zone !== TIME_ZONE && { label: 'Follows clocks in', value: event.zone },
        { label: 'Location', value: event.location },
        {
          label: 'Client',
          value: client && <TextLink to={linkTo.client(client.id)}>{client.name}</TextLink>,
        },
        { label: 'Seen by', value: event.isPrivate ? 'Only you' : 'The team' },
        { label: 'Made by', value: event.ownerName },
      ]}
    >
      <Section title="Description">
        <Text
          whiteSpace="pre-line"
          overflowWrap="anywhere"
          color={event.description ? undefined : 'fg.muted'}
        >
          {event.description ?? 'No description.'}
        </Text>
      </Section>
      {dialogs}
    </RecordPage>
  );
}

export function EventPage(): ReactNode {
  const { id = '' } = useParams();
  const [params] = useSearchParams();
  const query = trpc.calendar.get.useQuery({ id, occurrence: params.get('on') ?? undefined });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(event) => <EventRecord key={id} event={event} />}
    </Loaded>
  );
}
