import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Minor } from '#shared/currency.ts';
import { payablePath } from '#shared/features/payables.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { present } from '#web/ui/action.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { dayText, type Line, LineStatus } from './labels.tsx';
import { useLineActions } from './use-line-actions.tsx';

interface Props {
  label: string;
  lines: Line[];
  /** Tells the lines apart: their supplier, or their sale. */
  detail: (line: Line) => string | undefined;
}

const money = (amount: Minor, { currency }: Line): ReactNode => (
  <MoneyText amount={amount} currency={currency} />
);
const hasCost = ({ costMissing, kind }: Line): boolean => !costMissing && kind !== 'paid_direct';

export function LinesMoney({ label, lines, detail }: Props): ReactNode {
  const { actionsFor, dialog } = useLineActions();
  return (
    <>
      <SimpleTable
        label={label}
        rows={lines}
        columns={[
          {
            header: 'Line',
            cell: (line) => (
              <>
                <TextLink to={payablePath(line.id)}>{line.description}</TextLink>
                <Text color="fg.muted" fontSize="xs">
                  {present([detail(line), line.unsettled.payment > 0 && `Due ${dayText(line.dueDate)}`]).join(
                    ' · ',
                  )}
                </Text>
              </>
            ),
          },
          { header: 'Status', hideOnPhone: true, cell: (line) => <LineStatus line={line} /> },
          {
            header: 'Cost',
            align: 'end',
            hideOnPhone: true,
            cell: (line) => (hasCost(line) ? money(line.cost, line) : '—'),
          },
          {
            header: 'Paid',
            align: 'end',
            hideOnPhone: true,
            cell: (line) => (hasCost(line) ? money(line.paid, line) : '—'),
          },
          {
            header: 'Owed',
            align: 'end',
            cell: (line) => (
              <>
                {hasCost(line) ? money(line.unsettled.payment, line) : '—'}
                <Text hideFrom="md" mt="1">
                  <LineStatus line={line} />
                </Text>
              </>
            ),
          },
          {
            header: 'Actions',
            controls: true,
            align: 'end',
            cell: (line) => (
              <ActionMenu
                label={`Actions for ${line.description}`}
                size="sm"
                variant="ghost"
                actions={actionsFor(line)}
              />
            ),
          },
        ]}
      />
      {dialog}
    </>
  );
}
