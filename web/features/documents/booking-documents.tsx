import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { DOCUMENT_TYPES } from '#shared/features/documents.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton, present } from '#web/ui/action.tsx';
import { ShowMore } from '#web/ui/list/show-more.tsx';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { Section } from '#web/ui/page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { DocumentBadge, type FiledDocument, type Place } from './document-labels.tsx';
import { UploadArea } from './upload-area.tsx';

function Rows({ rows, mayUpload }: { rows: FiledDocument[]; mayUpload: boolean }): ReactNode {
  if (rows.length === 0) {
    return (
      <Text
        p="4"
        borderWidth="1px"
        borderStyle="dashed"
        borderRadius="l3"
        color="fg.muted"
        textAlign="center"
      >
        No documents yet.{mayUpload && ' Drop tickets, vouchers and visas here.'}
      </Text>
    );
  }
  return (
    <SimpleTable
      label="Documents"
      rows={rows}
      columns={[
        { header: 'Title', cell: ({ id, title }) => <TextLink to={linkTo.document(id)}>{title}</TextLink> },
        { header: 'Type', hideOnPhone: true, cell: ({ type }) => DOCUMENT_TYPES[type] },
        { header: 'Traveller', hideOnPhone: true, cell: ({ traveller }) => traveller?.name },
        { header: 'Status', align: 'end', cell: ({ status }) => <DocumentBadge status={status} /> },
      ]}
    />
  );
}

/** Those of one booking, or of one trip. */
export function BookingDocuments(place: Place): ReactNode {
  const query = trpc.documents.list.useInfiniteQuery(
    { bookingId: place.bookingId, tripId: place.tripId },
    PAGED,
  );
  return (
    <UploadArea place={place}>
      {({ choose, photograph }) => (
        <Section
          title="Documents"
          actions={
            <Flex gap="2">
              {present([photograph, choose]).map((action) => (
                <ActionButton key={action.label} action={action} size="xs" />
              ))}
            </Flex>
          }
        >
          <Loaded query={query} skeleton={<LoadingState rows={1} />}>
            {({ pages }) => <Rows rows={pages.flatMap(({ items }) => items)} mayUpload={Boolean(choose)} />}
          </Loaded>
          <ShowMore query={query} />
        </Section>
      )}
    </UploadArea>
  );
}
