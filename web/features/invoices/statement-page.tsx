import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { FileDown, Mail } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useParams, useSearchParams } from 'react-router';
import { type Day, formatDay, manilaDay, startOfMonth } from '#shared/days.ts';
import { balanceLabel, statementInput, statementPdfPath } from '#shared/features/invoices.ts';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { showsTestMode } from '#web/ui/shown-mode.ts';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { EmailDialog } from './email-dialog.tsx';
import { InvoicesTable } from './invoices-table.tsx';

type Statement = RouterOutputs['invoices']['statement'];

function Entries({
  statement: { broughtForward, rows, balance },
  from,
}: {
  statement: Statement;
  from: Day;
}): ReactNode {
  const first = {
    id: '',
    day: from,
    label: 'Brought forward',
    number: null,
    link: null,
    amount: 0,
    balance: broughtForward,
  };
  return (
    <SimpleTable<Statement['rows'][number]>
      label="Entries"
      rows={[first, ...rows]}
      columns={[
        { header: 'Date', hideOnPhone: true, cell: ({ day }) => formatDay(day) },
        {
          header: 'Entry',
          cell: ({ day, label, number, link }) => (
            <>
              {label}{' '}
              <Text as="span" whiteSpace="nowrap">
                {link ? <TextLink to={link}>{number}</TextLink> : number}
              </Text>
              <Text hideFrom="md" color="fg.muted" fontSize="xs">
                {formatDay(day)}
              </Text>
            </>
          ),
        },
        {
          header: 'Amount',
          align: 'end',
          cell: ({ amount }) => amount !== 0 && <MoneyText amount={amount} />,
        },
        { header: 'Balance', align: 'end', cell: (row) => <MoneyText amount={row.balance} /> },
      ]}
      totals={[
        { label: balanceLabel(balance), value: <MoneyText amount={Math.abs(balance)} />, strong: true },
      ]}
    />
  );
}

export function StatementPage(): ReactNode {
  const { id: clientId = '' } = useParams();
  const [params, setParams] = useSearchParams();
  const [today] = useState(() => manilaDay(new Date()));
  const [isEmailing, setEmailing] = useState(false);
  const maySend = useCan()('finance:create') && !showsTestMode();
  const { control } = useForm({
    defaultValues: { from: params.get('from') ?? startOfMonth(today, -2), to: params.get('to') ?? today },
  });
  const [from, to] = useWatch({ control, name: ['from', 'to'] });
  const statement = statementInput.safeParse({ clientId, from, to }).data;
  const isValid = statement !== undefined;
  const query = trpc.invoices.statement.useQuery(
    { clientId, from, to },
    { enabled: isValid, placeholderData: (earlier) => earlier },
  );
  const send = trpc.invoices.sendStatement.useMutation();
  useEffect(() => {
    if (isValid && (params.get('from') !== from || params.get('to') !== to))
      setParams({ from, to }, { replace: true });
  }, [isValid, from, to, params, setParams]);

  return (
    <Page
      title="Statement of account"
      subtitle={query.data && `${query.data.client.name}, in pesos`}
      back={{ to: `${linkTo.client(clientId)}?tab=invoices`, label: query.data?.client.name ?? 'Client' }}
      width="medium"
      actions={
        statement && (
          <>
            <ActionButton action={{ label: 'PDF', icon: FileDown, href: statementPdfPath(statement) }} />
            {maySend && (
              <ActionButton
                variant="solid"
                action={{ label: 'Email', icon: Mail, run: () => setEmailing(true) }}
              />
            )}
          </>
        )
      }
    >
      <Stack gap="6">
        <Flex gap="3" maxW="sm">
          <Box flex="1">
            <DayField control={control} name="from" label="From" />
          </Box>
          <Box flex="1">
            <DayField control={control} name="to" label="To" />
          </Box>
        </Flex>
        {statement ? (
          <Loaded query={query}>
            {(data) => (
              <>
                <Entries statement={data} from={statement.from} />
                <InvoicesTable title="Unpaid today" invoices={data.openInvoices} />
              </>
            )}
          </Loaded>
        ) : (
          <Notice tone="info">Enter a first and a last day, in that order.</Notice>
        )}
      </Stack>
      {isEmailing && statement && (
        <EmailDialog
          title="Email this statement"
          clientId={clientId}
          pdf={statementPdfPath(statement)}
          send={(fields) => send.mutateAsync({ ...fields, statement })}
          onClose={() => setEmailing(false)}
        />
      )}
    </Page>
  );
}
