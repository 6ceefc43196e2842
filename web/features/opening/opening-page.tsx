import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { addDays, type Day, formatDay } from '#shared/days.ts';
import { OPENING_KINDS } from '#shared/features/opening.ts';
import { taxLink } from '#shared/features/tax.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { BalanceStep } from './balance-step.tsx';
import { StartDayDialog } from './start-day-dialog.tsx';
import { Step } from './step.tsx';

type Summary = RouterOutputs['opening']['summary'];

function Balances({ summary, startDay }: { summary: Summary; startDay: Day }): ReactNode {
  const year = Number(startDay.slice(0, 4));
  const can = useCan();
  return (
    <>
      {OPENING_KINDS.map((kind, index) => (
        <BalanceStep key={kind} number={index + 2} kind={kind} total={summary.totals[kind]} />
      ))}
      <Step
        number={OPENING_KINDS.length + 2}
        title="Filed quarters"
        about={`Tax is worked out on the year to date, so the worksheet needs what ${year} brought before you started.`}
        action={
          can('costs:view') && (
            <ActionButton size="sm" action={{ label: 'Enter quarters', to: taxLink(year, 'filed') }} />
          )
        }
      />
      <Flex justify="space-between" align="center" gap="4" p="4" bg="bg.subtle" borderRadius="l3">
        <Box>
          <Text fontWeight="semibold">Owner’s equity at the start</Text>
          <Text color="fg.muted">Accounts and open invoices, less deposits and payables.</Text>
        </Box>
        <Text textStyle="lg">
          <MoneyText amount={summary.equity} strong />
        </Text>
      </Flex>
    </>
  );
}

function Steps({ summary }: { summary: Summary }): ReactNode {
  const mayEdit = useCan()('finance:edit');
  const [choosing, setChoosing] = useState(false);
  const { startDay, version, totals } = summary;
  const isSettled = Object.values(totals).some(({ count }) => count > 0);

  return (
    <Stack gap="6" maxW="4xl" pb="6">
      <Text color="fg.muted">
        Bring over where the agency stood when it moved to Lakbay. Nothing here counts as a sale or earns
        commission, and no client hears of it.
      </Text>
      <Step
        number={1}
        done={startDay !== null}
        title={startDay ? `Your books start on ${formatDay(startDay)}` : 'Start day'}
        about={
          startDay
            ? `Enter everything as it stood at the end of ${formatDay(addDays(startDay, -1))}.`
            : 'The first day whose business goes into Lakbay. Accounts, open invoices, deposits and payables come next.'
        }
        action={
          mayEdit &&
          !isSettled && (
            <ActionButton
              size="sm"
              variant={startDay ? 'outline' : 'solid'}
              action={{ label: startDay ? 'Change day' : 'Choose the day', run: () => setChoosing(true) }}
            />
          )
        }
      />
      {startDay && <Balances summary={summary} startDay={startDay} />}
      {choosing && (
        <StartDayDialog startDay={startDay} version={version} onClose={() => setChoosing(false)} />
      )}
    </Stack>
  );
}

export function OpeningPage(): ReactNode {
  const summary = trpc.opening.summary.useQuery();
  return <Loaded query={summary}>{(data) => <Steps summary={data} />}</Loaded>;
}
