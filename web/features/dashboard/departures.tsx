import { Span, Square } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Day, daysBetween, formatDay, startOfMonth } from '#shared/days.ts';
import { salesPath } from '#shared/features/dashboard.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Headline } from './headline.tsx';
import { Outlook } from './outlook.tsx';
import { RowLink } from './row-link.tsx';
import type { Summary } from './summary.ts';
import { Trend } from './trend.tsx';

const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

function CalendarLeaf({ day }: { day: Day }): ReactNode {
  return (
    <Square
      size="9"
      flexDirection="column"
      borderWidth="1px"
      borderRadius="l2"
      bg="bg.subtle"
      lineHeight="1.15"
    >
      <Span fontSize="2xs" fontWeight="medium" color="brand.fg">
        {formatDay(day).slice(0, 3)}
      </Span>
      <Span fontWeight="semibold">{day.slice(-2)}</Span>
    </Square>
  );
}

interface Props {
  today: Day;
  departures: NonNullable<Summary['sales']>['departures'];
}

export function Departures({ today, departures: { count, next, months } }: Props): ReactNode {
  const points = months.map((month) => ({
    month: month.from,
    value: month.count,
    text: plural(month.count, 'departure'),
    to: salesPath.departuresIn(month),
  }));
  const rows = next.map(({ id, title, client, startDate, balance, currency }) => (
    <RowLink
      key={id}
      to={linkTo.booking(id)}
      mark={startDate && <CalendarLeaf day={startDate} />}
      title={title}
      detail={`${client.name}${startDate ? ` · ${relative.format(daysBetween(today, startDate), 'day')}` : ''}`}
      aside={
        balance > 0 && (
          <Span hideBelow="sm" color="fg.muted">
            <MoneyText amount={balance} currency={currency} /> to pay
          </Span>
        )
      }
    />
  ));

  return (
    <Outlook
      title="Departures"
      headline={
        <Headline
          label="Leaving soon"
          value={plural(count, 'booking')}
          detail="In the next 30 days"
          to={salesPath.departing}
        />
      }
      trendTitle="The months ahead"
      trend={<Trend label="Departures by month" points={points} current={startOfMonth(today)} />}
      rows={rows}
      whenEmpty="Nobody leaves in the next 30 days."
    />
  );
}
