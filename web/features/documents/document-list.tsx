import { Files } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, manilaDay } from '#shared/days.ts';
import {
  DOCUMENT_STATUSES,
  DOCUMENT_TYPES,
  type DocumentType,
  MAX_DOCUMENT_SIZE,
} from '#shared/features/documents.ts';
import { formatSize } from '#shared/files.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { DocumentBadge, type FiledDocument } from './document-labels.tsx';
import { useTypeOptions } from './filing-fields.tsx';
import { UploadArea } from './upload-area.tsx';

const BELONGS = {
  label: 'Belongs to',
  options: { clients: 'A client', bookings: 'A booking', agency: 'The agency' },
};

const ownerOf = ({ client }: FiledDocument): string => client?.name ?? 'The agency';
const subjectOf = ({ traveller, booking }: FiledDocument): string =>
  [traveller?.name, booking?.number].filter(Boolean).join(' · ');

/** The library, or one client's part of it. */
export function DocumentList({ clientId }: { clientId?: string }): ReactNode {
  const can = useCan();
  const common = {
    type: { label: 'Type', options: useTypeOptions() as Record<DocumentType, string> },
    status: { label: 'Status', options: DOCUMENT_STATUSES },
  };
  const state = useListState({
    sorts: { created: 'desc', title: 'asc' },
    filters: clientId ? common : { ...common, of: BELONGS },
  });
  const filter = { ...state.input, clientId };
  const query = trpc.documents.list.useInfiniteQuery(filter, PAGED);

  return (
    <UploadArea place={{ clientId }}>
      {({ choose, photograph }) => (
        <List
          noun={['document', 'documents']}
          state={state}
          query={query}
          exported={can('crm:view') ? { list: 'documents', filter } : undefined}
          href={({ id }) => linkTo.document(id)}
          columns={[
            { header: 'Title', sort: 'title', cell: ({ title }) => title },
            !clientId && { header: 'Belongs to', cell: ownerOf },
            { header: 'Type', width: 130, cell: ({ type }) => DOCUMENT_TYPES[type] },
            { header: 'Status', width: 110, cell: ({ status }) => <DocumentBadge status={status} /> },
            { header: 'For', width: 220, muted: true, secondary: true, cell: subjectOf },
            {
              header: 'Uploaded',
              sort: 'created',
              width: 120,
              muted: true,
              secondary: true,
              cell: ({ createdAt }) => formatDay(manilaDay(createdAt)),
            },
            {
              header: 'Size',
              align: 'end',
              width: 90,
              muted: true,
              secondary: true,
              cell: ({ size }) => formatSize(size),
            },
          ]}
          phoneRow={(row) => ({
            title: row.title,
            subtitle: [DOCUMENT_TYPES[row.type], clientId ? subjectOf(row) : ownerOf(row)]
              .filter(Boolean)
              .join(' · '),
            status: <DocumentBadge status={row.status} />,
          })}
          firstUse={{
            icon: Files,
            message: choose
              ? `Drop in passports, tickets, vouchers and other papers, up to ${MAX_DOCUMENT_SIZE} each.`
              : 'Tickets, vouchers and other papers appear here once a colleague uploads them.',
          }}
          actions={[photograph]}
          primaryAction={choose}
        />
      )}
    </UploadArea>
  );
}
