import { Box, Span, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Birthday, formatDay } from '#shared/days.ts';
import { IMPORT_KINDS, type ImportKind, LIKENESS, type RowGroup } from '#shared/features/imports.ts';
import { formatPhone } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { WORDING } from './kinds.ts';

type Row = RouterOutputs['imports']['rows']['items'][number];

const GROUP_LABELS: Record<Exclude<RowGroup, 'imported'>, string> = {
  flagged: 'May be duplicates',
  warned: 'Warnings',
  skipped: 'Skipped',
  rejected: 'Rejected',
  kept: 'Kept',
};

export function groupLabel(group: RowGroup, kind: ImportKind): string {
  return group === 'imported' ? IMPORT_KINDS[kind].title : GROUP_LABELS[group];
}

const AMOUNTS = ['Cost', 'Price', 'Child', 'Commission'];
const UNBROKEN = ['Phone', 'Birthday'];
const ON_A_PHONE = ['Email', 'Phone', 'Type', 'Supplier', 'Price'];

function detailsOf({ client, record }: Row): Record<string, string | null> {
  if (!client) return record?.details ?? {};
  const { email, phone, birthday, company } = client;
  return {
    Email: email,
    Phone: formatPhone(phone),
    Birthday: birthday && formatDay(birthday as Birthday),
    Company: company,
  };
}

function Name({ kind, id, name }: { kind: ImportKind; id: string | null; name: string }): ReactNode {
  return id ? <TextLink to={WORDING[kind].link(id)}>{name}</TextLink> : name;
}

function Who({ kind, client, record, match }: Row & { kind: ImportKind }): ReactNode {
  const who = client ?? record ?? match;
  return who && <Name kind={kind} {...who} />;
}

function PhoneDetails(row: Row): ReactNode {
  const details = detailsOf(row);
  return (
    <Box hideFrom="md" color="fg.muted" fontSize="xs">
      {ON_A_PHONE.map((heading) => (
        <div key={heading}>{details[heading]}</div>
      ))}
    </Box>
  );
}

function Likeness({ kind, client, record, likeness, match }: Row & { kind: ImportKind }): ReactNode {
  if (!likeness) return null;
  return (
    <>
      {LIKENESS[likeness]}{' '}
      {(client ?? record) && match && (
        <Span color="fg.muted">
          See <Name kind={kind} {...match} />
        </Span>
      )}
    </>
  );
}

export function RowsTable({
  kind,
  group,
  rows,
}: {
  kind: ImportKind;
  group: RowGroup;
  rows: Row[];
}): ReactNode {
  const details = group === 'imported' || group === 'kept';
  const headings = details && rows[0] ? Object.keys(detailsOf(rows[0])) : [];
  return (
    <SimpleTable
      label={groupLabel(group, kind)}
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
              <Who kind={kind} {...row} />
              {details && <PhoneDetails {...row} />}
            </Box>
          ),
        },
        ...headings.map((header) => ({
          header,
          cell: (row: Row) => (
            <Box
              whiteSpace={UNBROKEN.includes(header) ? 'nowrap' : undefined}
              minW={header === 'Email' ? '44' : undefined}
            >
              {detailsOf(row)[header]}
            </Box>
          ),
          align: AMOUNTS.includes(header) ? ('end' as const) : undefined,
          hideOnPhone: true,
        })),
        (group === 'flagged' || group === 'skipped') && {
          header: 'Why',
          cell: (row) => <Likeness kind={kind} {...row} />,
        },
        group === 'warned' && { header: 'Warning', cell: ({ problem }) => problem },
        group === 'rejected' && { header: 'Why', cell: ({ problem }) => problem },
      ]}
    />
  );
}
