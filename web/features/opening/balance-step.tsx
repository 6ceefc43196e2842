import { Stack, Text } from '@chakra-ui/react';
import { Plus, Undo2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { formatMoney, type Minor } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import type { OpeningKind } from '#shared/features/opening.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { AccountDialog, DepositDialog, InvoiceDialog, PayableDialog } from './balance-dialogs.tsx';
import { Step } from './step.tsx';

type Balance = RouterOutputs['opening']['list']['items'][number];

interface Wording {
  title: string;
  about: string;
  add: string;
  who: string;
  when?: string;
  /** What else happens when one is taken back. */
  undoing?: string;
  Dialog: ComponentType<{ onClose: () => void }>;
}

const STEPS: Record<OpeningKind, Wording> = {
  account: {
    title: 'Accounts',
    about: 'What was in each drawer, bank account and wallet, clients’ deposits included.',
    add: 'Add balance',
    who: 'Account',
    Dialog: AccountDialog,
  },
  invoice: {
    title: 'Open invoices',
    about: 'What clients still owed, under each invoice’s old number.',
    add: 'Add invoice',
    who: 'Client',
    when: 'Due',
    undoing: 'The invoice is voided, and anything paid on it becomes the client’s credit.',
    Dialog: InvoiceDialog,
  },
  deposit: {
    title: 'Deposits held',
    about: 'What clients had paid for trips that were not yet invoiced.',
    add: 'Add deposit',
    who: 'Client',
    when: 'Received',
    undoing: 'The deposit is voided, and any invoice that it paid is owed again.',
    Dialog: DepositDialog,
  },
  payable: {
    title: 'Payables',
    about: 'What you still owed suppliers for trips that were already invoiced.',
    add: 'Add payable',
    who: 'Supplier',
    when: 'Due',
    Dialog: PayableDialog,
  },
};

interface Props {
  kind: OpeningKind;
  total: { count: number; amount: Minor };
}

function BalanceTable({ kind, total }: Props): ReactNode {
  const mayTakeBack = useCan()('finance:delete');
  const query = trpc.opening.list.useInfiniteQuery({ kind, limit: 10 }, PAGED);
  const takeBack = trpc.opening.takeBack.useMutation();
  const { title, who, when, undoing = '' } = STEPS[kind];

  const askToTakeBack = ({ id, name, amount, currency }: Balance): Promise<boolean> =>
    confirm({
      title: `Take back ${formatMoney(amount, currency)} for ${name}?`,
      message: `Its entry in the books is reversed, and you can enter it afresh. ${undoing}`,
      confirmLabel: 'Take back',
      danger: true,
      run: () => takeBack.mutateAsync({ id }),
    });

  return (
    <Loaded query={query} skeleton={<LoadingState rows={1} />}>
      {({ pages }) => (
        <Stack gap="2">
          <SimpleTable
            label={title}
            rows={pages.flatMap(({ items }) => items)}
            columns={[
              {
                header: who,
                cell: ({ name, detail, url }) => (
                  <>
                    {url ? <TextLink to={url}>{name}</TextLink> : name}
                    {detail && <Text color="fg.muted">{detail}</Text>}
                  </>
                ),
              },
              when && { header: when, hideOnPhone: true, cell: ({ day }) => day && formatDay(day) },
              {
                header: 'Amount',
                align: 'end',
                cell: (row) => <MoneyText amount={row.amount} currency={row.currency} />,
              },
              mayTakeBack && {
                header: 'Actions',
                controls: true,
                cell: (row) => (
                  <ActionMenu
                    label={`Actions for ${row.name}`}
                    variant="ghost"
                    size="2xs"
                    actions={[
                      {
                        label: 'Take back',
                        icon: Undo2,
                        danger: true,
                        run: () => askToTakeBack(row),
                      },
                    ]}
                  />
                ),
              },
            ]}
            totals={[{ label: 'Total in pesos', value: <MoneyText amount={total.amount} />, strong: true }]}
          />
          {query.hasNextPage && (
            <ActionButton
              size="sm"
              variant="ghost"
              action={{ label: 'Show more', run: () => query.fetchNextPage() }}
            />
          )}
        </Stack>
      )}
    </Loaded>
  );
}

export function BalanceStep({ number, kind, total }: Props & { number: number }): ReactNode {
  const mayAdd = useCan()('finance:create');
  const [adding, setAdding] = useState(false);
  const { title, about, add, Dialog } = STEPS[kind];
  const hasAny = total.count > 0;

  return (
    <>
      <Step
        number={number}
        done={hasAny}
        title={title}
        about={about}
        action={
          mayAdd && <ActionButton size="sm" action={{ label: add, icon: Plus, run: () => setAdding(true) }} />
        }
      >
        {hasAny && <BalanceTable kind={kind} total={total} />}
      </Step>
      {adding && <Dialog onClose={() => setAdding(false)} />}
    </>
  );
}
