import { Box, Grid, Span } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatMoney } from '#shared/currency.ts';
import { type Day, startOfMonth } from '#shared/days.ts';
import { salesPath } from '#shared/features/dashboard.ts';
import { STAGE_LABELS } from '#shared/features/enquiries.ts';
import { plural } from '#shared/text.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Headline } from './headline.tsx';
import { Outlook } from './outlook.tsx';
import type { Summary } from './summary.ts';
import { Trend } from './trend.tsx';

interface Props {
  today: Day;
  pipeline: NonNullable<Summary['sales']>['pipeline'];
}

export function Pipeline({ today, pipeline: { count, total, stages, months } }: Props): ReactNode {
  const most = Math.max(...stages.map((stage) => stage.count));
  const points = months.map((month) => ({
    month: month.from,
    value: month.count,
    text: plural(month.count, 'new enquiry', 'new enquiries'),
    to: salesPath.newEnquiries(month),
  }));
  const rows = stages.map((each) => (
    <li key={each.stage}>
      <Grid
        asChild
        h="full"
        minH="9"
        px="2.5"
        gap="3"
        alignItems="center"
        templateColumns="6rem 1fr 2.25rem 7.5rem"
        borderRadius="l2"
        color={each.count === 0 ? 'fg.subtle' : undefined}
        _hover={{ bg: 'bg.subtle' }}
      >
        <Link to={salesPath.stage(each.stage)}>
          <Span>{STAGE_LABELS[each.stage]}</Span>
          <Box h="1.5" borderRadius="full" bg="bg.muted">
            <Box h="full" w={`${(100 * each.count) / most}%`} borderRadius="full" bg="brand.solid" />
          </Box>
          <Span textAlign="end" fontWeight="medium" fontVariantNumeric="tabular-nums">
            {each.count.toLocaleString('en-PH')}
          </Span>
          <Span textAlign="end" color="fg.muted">
            <MoneyText amount={each.total} />
          </Span>
        </Link>
      </Grid>
    </li>
  ));

  return (
    <Outlook
      title="Pipeline"
      headline={
        <Headline
          label="Still to win"
          value={formatMoney(total)}
          detail={plural(count, 'open enquiry', 'open enquiries')}
          to={salesPath.stage('open')}
        />
      }
      trendTitle="New enquiries"
      trend={<Trend label="New enquiries by month" points={points} current={startOfMonth(today)} />}
      rows={count > 0 ? rows : []}
      whenEmpty="No enquiry is open. A new quote adds its own."
    />
  );
}
