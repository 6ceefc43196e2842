import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { RESPONSES } from '#shared/features/marketing.ts';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { OUTCOME_LABELS, StateBadge } from './wording.tsx';

type Recipient = RouterOutputs['campaigns']['recipients']['items'][number];

const RESPONSE_LABELS = {
  replied: 'Replied',
  unsubscribed: 'Unsubscribed',
  quoted: 'Quoted',
  booked: 'Booked',
};
const SHOWN = { ...OUTCOME_LABELS, left_out: 'Left out, for any reason', ...RESPONSE_LABELS };

function noteOn(recipient: Recipient): string {
  const responses = RESPONSES.filter((name) => recipient[name]).map((name) => RESPONSE_LABELS[name]);
  return recipient.problem ?? responses.join(', ');
}

export function RecipientList({ id }: { id: string }): ReactNode {
  const state = useListState({
    sorts: { name: 'asc' },
    filters: { show: { label: 'Show', options: SHOWN } },
  });
  const { search, show } = state.input;
  const query = trpc.campaigns.recipients.useInfiniteQuery({ id, search, show }, PAGED);
  return (
    <List
      noun={['client', 'clients']}
      state={state}
      query={query}
      href={({ clientId }) => linkTo.client(clientId)}
      columns={[
        { header: 'Client', cell: ({ name }) => name },
        { header: 'Outcome', width: 170, cell: ({ outcome }) => <StateBadge state={outcome} /> },
        { header: 'Note', muted: true, cell: (row) => <span title={noteOn(row)}>{noteOn(row)}</span> },
        { header: 'Address', muted: true, secondary: true, cell: ({ address }) => address },
      ]}
      phoneRow={(row) => ({
        title: row.name,
        subtitle: noteOn(row) || row.address,
        status: <StateBadge state={row.outcome} />,
      })}
      firstUse={{ icon: Users, message: 'Nobody was on the list when this campaign started.' }}
    />
  );
}
