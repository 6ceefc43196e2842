import { Box, Span, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Birthday, formatDay } from '#shared/days.ts';
import { LIKENESS, type RowGroup } from '#shared/features/imports.ts';
import { linkTo } from '#shared/links.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { TextLink } from '#web/ui/text-link.tsx';

type Row = RouterOutputs['imports']['rows']['items'][number];

export const GROUP_LABELS: Record<RowGroup, string> = {
  imported: 'Clients',
  flagged: 'May be duplicates',
  warned: 'Warnings',
  skipped: 'Skipped',
  rejected: 'Rejected',
  kept: 'Kept',
};

function Name({ id, name }: { id: string | null; name: string }): ReactNode {
  return id ? <TextLink to={linkTo.client(id)}>{name}</TextLink> : name;
}

function Who({ client, match }: Row): ReactNode {
  const who = client ?? match;
  return who && <Name {...who} />;
}

function Contact({ client }: Row): ReactNode {
  return (
    <Box hideFrom="md" color="fg.muted" fontSize="xs">
      <div>{client?.email}</div>
      <div>{client?.phone}</div>
    </Box>
  );
}

function Likeness({ client, likeness, match }: Row): ReactNode {
  if (!likeness) return null;
  return (
    <>
      {LIKENESS[likeness]}{' '}
      {client && match && (
        <Span color="fg.muted">
          See <Name {...match} />
        </Span>
      )}
    </>
  );
}

export function RowsTable({ group, rows }: { group: RowGroup; rows: Row[] }): ReactNode {
  const details = group === 'imported' || group === 'kept';
  const birthday = ({ client }: Row): ReactNode => client?.birthday && formatDay(client.birthday as Birthday);
  return (
    <SimpleTable
      label={GROUP_LABELS[group]}
      rows={rows}
      columns={[
        {
          header: 'Row',
          cell: ({ row }) => (
            <Text color="fg.muted" whiteSpace="nowrap">
              {row}
            </Text>
          ),
        },
        group !== 'rejected' && {
          header: 'Name',
          cell: (row) => (
            <Box minW="24">
              <Who {...row} />
              {details && <Contact {...row} />}
            </Box>
          ),
        },
        details && { header: 'Email', cell: ({ client }) => client?.email, hideOnPhone: true },
        details && { header: 'Phone', cell: ({ client }) => client?.phone, hideOnPhone: true },
        details && { header: 'Birthday', cell: birthday, hideOnPhone: true },
        details && { header: 'Company', cell: ({ client }) => client?.company, hideOnPhone: true },
        (group === 'flagged' || group === 'skipped') && {
          header: 'Why',
          cell: (row) => <Likeness {...row} />,
        },
        group === 'warned' && { header: 'Warning', cell: ({ problem }) => problem },
        group === 'rejected' && { header: 'Why', cell: ({ problem }) => problem },
      ]}
    />
  );
}
