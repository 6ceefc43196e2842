import { Span, Stack } from '@chakra-ui/react';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { formatInstant } from '#shared/days.ts';
import { NOBODY } from '#shared/features/audit.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { NamedLink } from './named-link.tsx';

const LOG = '/admin?tab=audit-log';

const lines = (text: string | undefined): ReactNode => <Span whiteSpace="pre-line">{text}</Span>;

function Entry({ title, at, person, record, client, details }: RouterOutputs['audit']['get']): ReactNode {
  const changes = details.filter(({ before }) => before !== undefined);
  const history = `${LOG}&record=${encodeURIComponent(record.id)}`;
  return (
    <Page
      title={title}
      subtitle={formatInstant(at)}
      back={{ to: LOG, label: 'Audit log' }}
      width="narrow"
      actions={<ActionButton action={{ label: 'This record’s history', icon: History, to: history }} />}
    >
      <Stack gap="6">
        <Facts
          facts={[
            { label: 'Record', value: <NamedLink {...record} /> },
            client && { label: 'Belongs to', value: <NamedLink {...client} /> },
            {
              label: 'Done by',
              value: <NamedLink name={person.name} url={`${LOG}&person=${person.id ?? NOBODY}`} />,
            },
            ...details.filter(({ before }) => before === undefined),
          ]}
        />
        {changes.length > 0 && (
          <Section title="What changed">
            <SimpleTable
              label="What changed"
              rows={changes}
              columns={[
                { header: 'Field', cell: ({ label }) => <Span overflowWrap="normal">{label}</Span> },
                { header: 'Before', cell: ({ before }) => <Span color="fg.muted">{lines(before)}</Span> },
                { header: 'After', cell: ({ value }) => lines(value) },
              ]}
            />
          </Section>
        )}
      </Stack>
    </Page>
  );
}

export function EntryPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.audit.get.useQuery({ id });
  return <Loaded query={query}>{(entry) => <Entry {...entry} />}</Loaded>;
}
