import { CalendarDays, History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { formatInstant } from '#shared/days.ts';
import { detailText, NOBODY, RECORD_NOUNS } from '#shared/features/audit.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { Loaded } from '#web/ui/states.tsx';
import { DaysDialog } from './days-dialog.tsx';
import { NamedLink } from './named-link.tsx';

function Entries({ people }: { people: RouterOutputs['audit']['people'] }): ReactNode {
  const [isChoosingDays, setChoosingDays] = useState(false);
  const record = useSearchParams()[0].get('record');
  const names = Object.fromEntries(
    [...people, { id: NOBODY, name: 'Lakbay or a client' }].map(({ id, name }) => [id, name]),
  );
  const state = useListState({
    sorts: { at: 'desc' },
    daySpan: 'Dates',
    filters: {
      person: { label: 'Person', options: names },
      type: { label: 'Type', options: RECORD_NOUNS },
    },
  });
  const input = { ...state.input, person: state.input.person?.toString(), record: record ?? undefined };
  const query = trpc.audit.list.useInfiniteQuery(input, PAGED);

  // One record is chosen from an entry's page, so its chip shows only while it is in force.
  const recordName = query.data?.pages[0]?.items.find((entry) => entry.record.id === record)?.record.name;
  const filters = record
    ? [
        ...state.filters,
        { name: 'record', label: 'Record', value: record, options: { [record]: recordName ?? 'One' } },
      ]
    : state.filters;

  return (
    <>
      <List
        noun={['entry', 'entries']}
        state={{ ...state, filters }}
        query={query}
        href={({ id }) => `/admin/audit/${id}`}
        columns={[
          { header: 'What happened', width: 250, cell: (entry) => entry.title },
          { header: 'Record', width: 190, cell: (entry) => <NamedLink {...entry.record} /> },
          {
            header: 'Details',
            muted: true,
            secondary: true,
            cell: (entry) => entry.details.map(detailText).join(' · '),
          },
          { header: 'Person', width: 150, cell: (entry) => entry.person.name },
          { header: 'When', sort: 'at', width: 160, muted: true, cell: (entry) => formatInstant(entry.at) },
        ]}
        phoneRow={({ title, record, person, at }) => ({
          title: `${title}: ${record.name}`,
          subtitle: `${formatInstant(at)} · ${person.name}`,
        })}
        firstUse={{ icon: History, message: 'Every change that anyone makes is listed here.' }}
        actions={[{ label: 'Choose dates', icon: CalendarDays, run: () => setChoosingDays(true) }]}
        exported={{ list: 'audit-log', filter: input }}
      />
      {isChoosingDays && (
        <DaysDialog {...state.span} onChoose={state.change} onClose={() => setChoosingDays(false)} />
      )}
    </>
  );
}

export function AuditList(): ReactNode {
  const query = trpc.audit.people.useQuery();
  return <Loaded query={query}>{(people) => <Entries people={people} />}</Loaded>;
}
