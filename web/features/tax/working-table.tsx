import { Box, Button, Flex, Stack, Table, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { type Day, formatDay } from '#shared/days.ts';
import { WORKING, type WorkingStep } from '#shared/features/tax.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { type Quarter, quarterInHand, salesLink, type Worksheet } from './tax-links.ts';

const STEPS = Object.keys(WORKING) as WorkingStep[];
const TOTALS = new Set<WorkingStep>(['netCommission', 'taxToDate', 'due', 'unpaid']);
const FROM_SALES = new Set<WorkingStep>(['earned', 'fromSuppliers', 'exchange']);
/** Left out while they are zero all year. */
const OCCASIONAL = new Set<WorkingStep>([
  'fromSuppliers',
  'exchange',
  'adjustments',
  'earlier',
  'carriedForward',
]);
const MONTHS = ['Jan–Mar', 'Apr–Jun', 'Jul–Sep', 'Oct–Dec'];

function Standing({ quarter, today }: { quarter: Quarter; today: Day }): ReactNode {
  if (today < quarter.from) return null;
  if (today <= quarter.to) return <StatusBadge tone="info">In progress</StatusBadge>;
  if (quarter.due === 0) return <StatusBadge tone="neutral">Nothing due</StatusBadge>;
  if (quarter.unpaid === 0) return <StatusBadge tone="success">Paid</StatusBadge>;
  if (today > quarter.dueDate) return <StatusBadge tone="danger">Overdue</StatusBadge>;
  return <StatusBadge tone="warning">To pay</StatusBadge>;
}

/** The four quarters side by side. A phone shows one at a time. */
export function WorkingTable({ sheet }: { sheet: Worksheet }): ReactNode {
  const { year, today, quarters, rules } = sheet;
  const [onPhone, setOnPhone] = useState(quarterInHand(sheet)?.quarter ?? 1);
  const steps = STEPS.filter(
    (step) => !OCCASIONAL.has(step) || quarters.some((quarter) => quarter[step] !== 0),
  );
  const look = ({ quarter }: Quarter): Table.CellProps & Table.ColumnHeaderProps => ({
    px: '3',
    w: { md: '18%' },
    textAlign: 'end',
    whiteSpace: 'nowrap',
    borderColor: 'border.muted',
    hideBelow: quarter === onPhone ? undefined : 'md',
  });

  function figure(quarter: Quarter, step: WorkingStep): ReactNode {
    if (today < quarter.from) return <Text color="fg.muted">–</Text>;
    const amount = <MoneyText amount={quarter[step]} strong={TOTALS.has(step)} />;
    if (!FROM_SALES.has(step) || quarter[step] === 0) return amount;
    return <TextLink to={salesLink(year, { quarter: String(quarter.quarter) })}>{amount}</TextLink>;
  }

  function row(label: string, cell: (quarter: Quarter) => ReactNode, isTotal = false): ReactNode {
    return (
      <Table.Row key={label} bg={isTotal ? 'bg.subtle' : undefined}>
        <Table.ColumnHeader
          scope="row"
          px="3"
          borderColor="border.muted"
          color={isTotal ? 'fg' : 'fg.muted'}
          fontWeight={isTotal ? 'semibold' : 'normal'}
        >
          {label}
        </Table.ColumnHeader>
        {quarters.map((quarter) => (
          <Table.Cell key={quarter.quarter} {...look(quarter)}>
            {cell(quarter)}
          </Table.Cell>
        ))}
      </Table.Row>
    );
  }

  return (
    <Stack gap="2">
      <Flex hideFrom="md" gap="2" role="group" aria-label="Quarter shown">
        {quarters.map(({ quarter }) => (
          <Button
            key={quarter}
            flex="1"
            variant={quarter === onPhone ? 'subtle' : 'outline'}
            colorPalette={quarter === onPhone ? 'brand' : undefined}
            aria-pressed={quarter === onPhone}
            onClick={() => setOnPhone(quarter)}
          >
            Q{quarter}
          </Button>
        ))}
      </Flex>
      <Box borderWidth="1px" borderRadius="l3" overflow="hidden">
        <Table.Root size="sm" mb="-1px" aria-label={`Working for ${year}`}>
          <Table.Header>
            <Table.Row bg="bg.subtle">
              <Table.ColumnHeader px="3" color="fg.muted" fontSize="xs">
                Working
              </Table.ColumnHeader>
              {quarters.map((quarter) => (
                <Table.ColumnHeader key={quarter.quarter} {...look(quarter)} color="fg.muted" fontSize="xs">
                  Q{quarter.quarter} · {MONTHS[quarter.quarter - 1]}
                </Table.ColumnHeader>
              ))}
            </Table.Row>
          </Table.Header>
          <Table.Body>
            {steps.map((step) =>
              row(
                step === 'taxToDate' ? `${WORKING[step]}, at ${rules.ratePercent}%` : WORKING[step],
                (quarter) => figure(quarter, step),
                TOTALS.has(step),
              ),
            )}
            {row('File and pay by', ({ dueDate }) => formatDay(dueDate))}
            {row('Status', (quarter) => (
              <Standing quarter={quarter} today={today} />
            ))}
          </Table.Body>
        </Table.Root>
      </Box>
    </Stack>
  );
}
