import { Check, Download, Lock, Pencil, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { formatInstant } from '#shared/days.ts';
import { DOCUMENT_TYPES, documentPath, documentPermission } from '#shared/features/documents.ts';
import { formatSize } from '#shared/files.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import type { Maybe } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Fact } from '#web/ui/record/facts.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';
import { DocumentBadge, type FiledDocument } from './document-labels.tsx';
import { EditDialog } from './edit-dialog.tsx';
import { Preview } from './preview.tsx';

const BY_NAME = 'By name only';
const FOUND_BY: Record<FiledDocument['reading'], string> = {
  pending: 'By name, and soon by its text',
  whole: 'By name and text',
  partial: 'By name and the start of its text',
  no_text: BY_NAME,
  locked: `${BY_NAME}: it has a password`,
  unreadable: `${BY_NAME}: its text could not be read`,
  withheld: BY_NAME,
};

function factsOf(filed: FiledDocument): Maybe<Fact>[] {
  const { client, booking, trip, traveller } = filed;
  return [
    {
      label: 'Belongs to',
      value: client ? (
        <TextLink to={linkTo.client(client.id)}>{client.name}</TextLink>
      ) : trip ? (
        'A trip'
      ) : (
        'The agency'
      ),
    },
    booking && {
      label: 'Booking',
      value: <TextLink to={linkTo.booking(booking.id)}>{booking.number}</TextLink>,
    },
    trip && { label: 'Trip', value: <TextLink to={linkTo.trip(trip.id)}>{trip.number}</TextLink> },
    traveller && { label: 'Traveller', value: traveller.name },
    { label: 'File', value: filed.fileName },
    { label: 'Size', value: formatSize(filed.size) },
    { label: 'Uploaded', value: formatInstant(filed.createdAt) },
    { label: 'Searchable', value: FOUND_BY[filed.reading] },
  ];
}

function wayBack({ client, booking, trip }: FiledDocument): { to: string; label: string } {
  if (trip) return { to: `${linkTo.trip(trip.id)}?tab=documents`, label: trip.number };
  if (booking) return { to: linkTo.booking(booking.id), label: booking.number };
  return client
    ? { to: `${linkTo.client(client.id)}?tab=documents`, label: client.name }
    : { to: '/documents', label: 'Documents' };
}

function DocumentRecord({ filed }: { filed: FiledDocument }): ReactNode {
  const { id, title, version, type, status, trashed } = filed;
  const can = useCan();
  const navigate = useNavigate();
  const [editing, setEditing] = useState(false);
  const update = trpc.documents.update.useMutation();
  const trash = trpc.documents.trash.useMutation();
  const restore = trpc.documents.restore.useMutation();
  const place = { clientId: filed.client?.id, tripId: filed.trip?.id };
  const mayEdit = can(documentPermission(place, 'edit')) && !trashed;
  const mayDelete = can(documentPermission(place, 'delete'));
  const back = wayBack(filed);

  const undo = (): Promise<void> => restore.mutateAsync({ id });
  async function discard(): Promise<void> {
    await trash.mutateAsync({ id });
    await navigate(back.to);
    toast.success(`${title} moved to the trash`, { undo });
  }
  const save = (): void =>
    Object.assign(document.createElement('a'), { href: documentPath(id), download: filed.fileName }).click();

  return (
    <RecordPage
      back={back}
      title={title}
      subtitle={`${DOCUMENT_TYPES[type]}${filed.isTest ? ' · Test record' : ''}`}
      status={<DocumentBadge status={status} />}
      notice={
        trashed ? (
          <Notice tone="warning">This document is in the trash. It can be opened once it is restored.</Notice>
        ) : (
          type === 'passport' && (
            <Notice tone="info" icon={Lock}>
              This scan is kept encrypted, and each opening is recorded.
            </Notice>
          )
        )
      }
      primaryAction={
        trashed
          ? mayDelete && { label: 'Restore', icon: Undo2, run: undo }
          : { label: 'Download', icon: Download, run: save }
      }
      secondaryAction={mayEdit && { label: 'Edit', icon: Pencil, run: () => setEditing(true) }}
      menuActions={[
        mayEdit &&
          status === 'received' && {
            label: 'Mark as verified',
            icon: Check,
            run: () => update.mutateAsync({ id, version, status: 'verified' }),
          },
        mayDelete && !trashed && { label: 'Move to trash', icon: Trash2, danger: true, run: discard },
      ]}
      facts={factsOf(filed)}
      foldedAs={trashed ? undefined : 'Details'}
    >
      {!trashed && <Preview document={filed} />}
      {editing && <EditDialog document={filed} onClose={() => setEditing(false)} />}
    </RecordPage>
  );
}

export function DocumentPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={trpc.documents.get.useQuery({ id })} skeleton={<RecordSkeleton />}>
      {(filed) => <DocumentRecord key={id} filed={filed} />}
    </Loaded>
  );
}
