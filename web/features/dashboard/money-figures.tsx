import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { MONEY_FIGURES, type MoneyFigure, moneyPath } from '#shared/features/dashboard.ts';
import { Section } from '#web/ui/page.tsx';
import { Card } from './card.tsx';
import { Headline } from './headline.tsx';
import type { Summary } from './summary.ts';
import { Trend } from './trend.tsx';

const WORDS: Record<MoneyFigure, { label: string; before: string }> = {
  sales: { label: 'Sales', before: 'last month' },
  netCommission: { label: 'Net commission', before: 'last month' },
  received: { label: 'Cash received', before: 'last month' },
  receivable: { label: 'Owed by clients', before: 'at last month’s end' },
};

export function MoneyFigures({ money }: { money: NonNullable<Summary['money']> }): ReactNode {
  const { thisMonth, earlier } = money;

  return (
    <Section title="This month">
      <Grid gap="3" templateColumns={{ sm: 'repeat(2, 1fr)', xl: 'repeat(auto-fit, minmax(12rem, 1fr))' }}>
        {MONEY_FIGURES.filter((figure) => thisMonth[figure] !== null).map((figure) => {
          const { label, before } = WORDS[figure];
          const points = [...earlier, thisMonth].map((month) => {
            const value = month[figure] ?? 0;
            return { month: month.from, value, text: formatMoney(value), to: moneyPath(figure, month) };
          });
          return (
            <Card
              key={figure}
              p="4"
              pb="2.5"
              display="grid"
              gap="3"
              alignItems="end"
              smDown={{ gridTemplateColumns: 'minmax(0, 1fr) 10rem', p: '3', alignItems: 'center' }}
            >
              <Headline
                label={label}
                value={formatMoney(thisMonth[figure] ?? 0)}
                detail={`${points.at(-2)?.text} ${before}`}
                to={moneyPath(figure, thisMonth)}
              />
              <Trend label={`${label} by month`} points={points} current={thisMonth.from} />
            </Card>
          );
        })}
      </Grid>
    </Section>
  );
}
