import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { plural } from '#shared/text.ts';
import { Figures } from '#web/ui/figures.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Section } from '#web/ui/page.tsx';
import type { Summary } from './summary.ts';

export function MoneyFigures({ money }: { money: NonNullable<Summary['money']> }): ReactNode {
  const { thisMonth, lastMonth, receivable } = money;
  const span = `from=${thisMonth.from}&to=${thisMonth.to}`;
  const monthly = [
    ['Net commission', 'netCommission', `/invoices?${span}`],
    ['Sales', 'sales', `/invoices?${span}`],
    ['Collected', 'collected', `/payments?status=verified&${span}`],
  ] as const;

  return (
    <Section title="This month">
      <Figures
        large
        figures={[
          ...monthly.map(([label, figure, to]) => {
            const [now, before] = [thisMonth[figure], lastMonth[figure]];
            return (
              now !== null && {
                label,
                to,
                value: <MoneyText amount={now} />,
                featured: figure === 'netCommission',
                detail: before !== null && `${formatMoney(before)} last month`,
              }
            );
          }),
          {
            label: 'Still to collect',
            value: <MoneyText amount={receivable} />,
            detail: 'On all issued invoices',
            to: '/invoices?status=sent',
          },
        ]}
      />
    </Section>
  );
}

export function SalesFigures({ sales }: { sales: NonNullable<Summary['sales']> }): ReactNode {
  const { openQuotes, departures, clients } = sales;
  return (
    <Section title="Pipeline">
      <Figures
        figures={[
          {
            label: 'Open quotes',
            value: <MoneyText amount={openQuotes.total} />,
            detail: plural(openQuotes.count, 'quote'),
            to: '/quotes?status=open',
          },
          {
            label: 'Departures',
            value: departures.count.toLocaleString('en-PH'),
            detail: 'In the next 30 days',
            to: '/bookings?view=departing',
          },
          {
            label: 'Clients',
            value: clients.toLocaleString('en-PH'),
            detail: 'Leads included',
            to: '/clients',
          },
        ]}
      />
    </Section>
  );
}
