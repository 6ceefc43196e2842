import { Flex, Span } from '@chakra-ui/react';
import { formatDay, manilaDay } from '#shared/days.ts';
import type { SmartList } from '#shared/features/client-lists.ts';
import { formatPhone } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { ClientStatus, Hotness } from '#web/features/clients/client-labels.tsx';
import { HealthScore } from '#web/features/health/health-score.tsx';
import { Initials } from '#web/ui/initials.tsx';
import type { Column } from '#web/ui/list/list-table.tsx';
import type { StackedRow } from '#web/ui/list/stacked-rows.tsx';
import type { ClientSort } from './use-client-filters.ts';

type Row = RouterOutputs['clients']['list']['items'][number];
type ClientColumn = Column<Row, ClientSort>;

const NAME: ClientColumn = {
  header: 'Name',
  sort: 'name',
  width: 240,
  cell: ({ name }) => (
    <Flex as="span" align="center" gap="2">
      <Initials name={name} size="sm" />
      <Span truncate title={name}>
        {name}
      </Span>
    </Flex>
  ),
};

const DATE = { muted: true, width: 114 };
const BIRTHDAY: ClientColumn = {
  ...DATE,
  header: 'Birthday',
  cell: ({ birthday }) => birthday && formatDay(birthday),
};
const LAST_CONTACT: ClientColumn = {
  ...DATE,
  header: 'Last contact',
  cell: ({ lastContactAt }) => (lastContactAt ? formatDay(manilaDay(lastContactAt)) : 'Never'),
};
const FOLLOW_UP: ClientColumn = {
  header: 'Follow-up',
  width: 250,
  cell: ({ followUp }) => followUp && [formatDay(followUp.date), followUp.note].filter(Boolean).join(' · '),
};

/** What a list is for, shown beside the name. */
const REASONS: Partial<Record<SmartList, ClientColumn>> = {
  follow_up_due: FOLLOW_UP,
  birthday: BIRTHDAY,
  no_contact: LAST_CONTACT,
  lost: LAST_CONTACT,
};

const OTHERS: ClientColumn[] = [
  {
    header: 'Contact',
    muted: true,
    width: 180,
    secondary: true,
    cell: ({ phone, email }) => formatPhone(phone) || email,
  },
  { header: 'Health', sort: 'health', width: 88, cell: ({ health }) => <HealthScore score={health} /> },
  { header: 'Hotness', width: 86, secondary: true, cell: ({ hotness }) => <Hotness hotness={hotness} /> },
  { header: 'Status', width: 96, cell: ({ status }) => <ClientStatus status={status} /> },
  {
    ...DATE,
    header: 'Added',
    sort: 'created',
    secondary: true,
    cell: ({ createdAt }) => formatDay(manilaDay(createdAt)),
  },
  { header: 'Email', muted: true, width: 240, secondary: true, cell: ({ email }) => email },
  { ...BIRTHDAY, secondary: true },
  { header: 'Company', muted: true, width: 150, secondary: true, cell: ({ company }) => company },
  { header: 'Owner', muted: true, width: 130, secondary: true, cell: ({ owner }) => owner?.name },
];

export function clientColumns(list: SmartList | undefined): ClientColumn[] {
  const reason = list && REASONS[list];
  return [NAME, ...(reason ? [reason] : []), ...OTHERS.filter(({ header }) => header !== reason?.header)];
}

export function stackedClient(client: Row, list: SmartList | undefined): StackedRow {
  const { name, email, phone, company, status, health } = client;
  const reason = list && REASONS[list];
  return {
    title: name,
    subtitle: reason ? (
      <>
        {reason !== FOLLOW_UP && `${reason.header}: `}
        {reason.cell(client)}
      </>
    ) : (
      formatPhone(phone) || email || company
    ),
    value: <HealthScore score={health} />,
    status: <ClientStatus status={status} />,
  };
}
