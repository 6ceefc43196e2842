import { Box, Button, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { PAGE_SIZE } from '#shared/lists.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { Chart } from '#web/ui/chart/chart.tsx';
import { Figures } from '#web/ui/figures.tsx';
import { NothingToReport } from './nothing-to-report.tsx';
import { ReportTable } from './report-table.tsx';
import { showValue } from './show-value.ts';

interface Props {
  title: string;
  report: RouterOutputs['reports']['run'];
  recordsOf: (row: string) => string;
  /** For the books, where the exact figures are what one came for. */
  chartLast?: boolean;
}

const MAX_RANKED = 15;
const AXIS_HEIGHT = 32;

function ReportChart({ title, report: { chart, columns, rows }, recordsOf }: Props): ReactNode {
  const navigate = useNavigate();
  const drawn = columns.filter(({ key }) => chart.columns.includes(key));
  const isRanking = chart.kind === 'ranking';
  const shown = isRanking ? rows.slice(0, MAX_RANKED) : rows;

  return (
    <Box p={{ base: '3', md: '4' }} borderWidth="1px" borderRadius="l3">
      <Chart
        label={title}
        kind={chart.kind}
        unit={drawn[0]?.type === 'money' ? 'money' : 'count'}
        labels={shown.map(({ label }) => label)}
        series={drawn.map(({ key, label }) => ({
          label,
          values: shown.map(({ values }) => Number(values[key])),
        }))}
        height={isRanking ? AXIS_HEIGHT + shown.length * (20 + drawn.length * 10) : undefined}
        onPick={(index) => shown[index] && void navigate(recordsOf(shown[index].key))}
      />
      {shown.length < rows.length && (
        <Text mt="2" color="fg.muted" fontSize="xs">
          The first {shown.length} of {rows.length}
        </Text>
      )}
    </Box>
  );
}

export function ReportSummary(props: Props): ReactNode {
  const { title, report, recordsOf, chartLast } = props;
  const [limit, setLimit] = useState(PAGE_SIZE);
  if (!report.rows.some(({ values }) => Object.values(values).some(Boolean))) return <NothingToReport />;

  return (
    <Stack gap="4">
      <Figures
        figures={report.figures.map(({ label, type, value, row }) => ({
          label,
          value: showValue(type, value),
          to: recordsOf(row),
        }))}
      />
      {!chartLast && <ReportChart {...props} />}
      <ReportTable
        {...report}
        label={title}
        rows={report.rows
          .slice(0, limit)
          .map(({ key, ...row }) => ({ ...row, id: key, url: recordsOf(key) }))}
      />
      {report.rows.length > limit && (
        <Button size="sm" variant="outline" alignSelf="center" onClick={() => setLimit(limit * 2)}>
          Show more
        </Button>
      )}
      {chartLast && <ReportChart {...props} />}
    </Stack>
  );
}
