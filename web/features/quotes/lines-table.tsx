import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { BASE_CURRENCY, type Currency, formatMoney, type Minor } from '#shared/currency.ts';
import { describeLine, PAID_DIRECT_NOTE } from '#shared/lines.ts';
import { present } from '#web/ui/action.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import type { Quote } from './quote-labels.ts';

type FullLine = Quote['lines'][number];
type Line = Partial<FullLine> &
  Pick<FullLine, 'description' | 'quantity' | 'unitPrice' | 'discountPercent' | 'amount'>;

interface Props {
  document: Pick<Quote, 'currency' | 'total' | 'baseTotal' | 'baseCost' | 'margin'> & { lines: Line[] };
  /** What is still to be paid, where that means something. */
  balance?: Minor;
  /** What has come off the total, so that the balance adds up. */
  settled?: { credited: Minor; paid: Minor };
}

function Description({ line, currency }: { line: Line; currency: Currency }): ReactNode {
  const { supplier, kind, discountPercent, quantity, unitPrice } = line;
  const notes = present([
    supplier?.name,
    discountPercent !== '0' && `${discountPercent}% discount`,
    kind === 'pass_through' && 'Pass-through',
    kind === 'paid_direct' && PAID_DIRECT_NOTE,
  ]);
  return (
    <>
      {describeLine(line)}
      <Text hideFrom="md" color="fg.muted" fontSize="xs">
        {quantity} × {formatMoney(unitPrice, currency)}
      </Text>
      <Text color="fg.muted" fontSize="xs">
        {notes.join(' · ')}
      </Text>
    </>
  );
}

export function LinesTable({ document, balance, settled }: Props): ReactNode {
  const { lines, currency, total, baseTotal, baseCost, margin } = document;
  const { credited = 0, paid = 0 } = settled ?? {};
  const money = (amount: Minor): ReactNode => <MoneyText amount={amount} currency={currency} />;
  return (
    <SimpleTable
      label="Lines"
      rows={lines}
      columns={[
        { header: 'Description', cell: (line) => <Description line={line} currency={currency} /> },
        { header: 'Qty', align: 'end', hideOnPhone: true, cell: ({ quantity }) => quantity },
        lines.some((line) => line.costCurrency) && {
          header: 'Supplier cost',
          align: 'end',
          hideOnPhone: true,
          cell: ({ unitCost, costCurrency }) => (
            <Text color="fg.muted">
              {typeof unitCost === 'number' ? formatMoney(unitCost, costCurrency) : '—'}
            </Text>
          ),
        },
        { header: 'Price', align: 'end', hideOnPhone: true, cell: ({ unitPrice }) => money(unitPrice) },
        { header: 'Amount', align: 'end', cell: ({ amount }) => money(amount) },
      ]}
      totals={[
        baseCost !== undefined && { label: 'Supplier costs', value: <MoneyText amount={baseCost} /> },
        margin !== undefined && { label: 'Margin', value: <MoneyText amount={margin} /> },
        currency !== BASE_CURRENCY && { label: 'Total in pesos', value: <MoneyText amount={baseTotal} /> },
        { label: 'Total', value: money(total), strong: true },
        credited > 0 && { label: 'Less credit notes', value: money(credited) },
        paid > 0 && { label: 'Less payments', value: money(paid) },
        balance !== undefined && { label: 'Balance', value: money(balance), strong: true },
      ]}
    />
  );
}
