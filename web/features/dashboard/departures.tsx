import { Span, Square } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Day, daysBetween, formatDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Section } from '#web/ui/page.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { Panel } from './panel.tsx';
import type { Summary } from './summary.ts';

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

export function Departures({ today, departures: { count, next } }: Props): ReactNode {
  const rows = next.map(({ id, title, client, startDate, balance, currency }) => ({
    to: linkTo.booking(id),
    mark: startDate && <CalendarLeaf day={startDate} />,
    title,
    detail: `${client.name}${startDate ? ` · ${relative.format(daysBetween(today, startDate), 'day')}` : ''}`,
    aside: balance > 0 && (
      <Span hideBelow="sm" color="fg.muted">
        <MoneyText amount={balance} currency={currency} /> to pay
      </Span>
    ),
  }));

  return (
    <Section
      title="Departing in 30 days"
      actions={count > next.length && <TextLink to="/bookings?view=departing">See all {count}</TextLink>}
    >
      <Panel rows={rows} whenEmpty="Nobody leaves in the next 30 days." />
    </Section>
  );
}
