import { Box, Button, Flex, Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { formatMoney } from '#shared/currency.ts';
import { type Day, formatDay } from '#shared/days.ts';
import { closeMonthInput, lastDayOf, monthName, statementBalance } from '#shared/features/closing.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { Form } from '#web/ui/form/form.tsx';
import { MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextareaField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { CheckItem, type Checklist, LooseEndsItem } from './check-item.tsx';

const schema = closeMonthInput
  .pick({ note: true })
  .extend({ statements: z.record(z.string(), statementBalance.nullish()) });

export const accountAtEndOf = (month: Day, id: string): string =>
  `${linkTo.cashAccount(id)}?to=${lastDayOf(month)}`;

interface Props {
  month: Day;
  checklist: Checklist;
  /** Why this person cannot close it now. The checklist is still of use. */
  obstacle: ReactNode;
}

export function ClosingForm({ month, checklist, obstacle }: Props): ReactNode {
  const { unverifiedPayments, uninvoicedBookings, missingCosts, accounts } = checklist;
  const utils = trpc.useUtils();
  // A refusal may mean that the checklist has changed since it was read.
  const close = trpc.closing.close.useMutation({ onError: () => utils.closing.invalidate() });
  const form = useActionForm({
    schema,
    defaultValues: { note: '', statements: {} },
    submit: ({ note, statements }) =>
      close.mutateAsync({
        month,
        note,
        statements: Object.entries(statements).flatMap(([cashAccountId, balance]) =>
          typeof balance === 'number' ? { cashAccountId, balance } : [],
        ),
      }),
  });
  const { control, setValue } = form;
  const typed = useWatch({ control, name: 'statements' });
  const rows = accounts.map((account) => ({
    ...account,
    difference: (typed[account.id] ?? NaN) - account.balance,
  }));
  const differs = rows.some(({ difference }) => Boolean(difference));
  const agrees = rows.every(({ difference }) => difference === 0);
  const isBlocked = unverifiedPayments.count > 0;

  return (
    <Form form={form}>
      <Box as="ul" aria-label="Checklist" borderWidth="1px" borderRadius="l3">
        <LooseEndsItem
          found={unverifiedPayments}
          state="blocked"
          noun="payment"
          problem="to verify"
          hint="Verify or reject each before the month can close."
          allClear="Every payment is verified"
        />
        <LooseEndsItem
          found={uninvoicedBookings}
          state="warning"
          noun="booking"
          problem="not fully invoiced"
          hint="A sale enters the books on the day that its invoice is issued."
          allClear={`Every booking made by ${formatDay(lastDayOf(month))} is invoiced`}
        />
        <LooseEndsItem
          found={missingCosts}
          state="warning"
          noun="invoice"
          problem="with a missing cost"
          hint="A line with no cost counts wholly as commission."
          allClear="Every line sold has its cost"
        />
        <CheckItem
          state={agrees ? 'done' : differs ? 'warning' : 'waiting'}
          title={
            agrees ? 'Every account agrees with its statement' : 'Check each account against its statement'
          }
          hint={
            rows.length > 0
              ? `Enter the balance on ${formatDay(lastDayOf(month))}, or the cash counted.`
              : undefined
          }
        >
          {rows.map(({ id, name, balance, difference }) => (
            <Grid
              key={id}
              templateColumns={{ base: '1fr auto', sm: '1fr 13rem auto' }}
              gap="2"
              alignItems="start"
            >
              <Box gridColumn={{ base: 'span 2', sm: 'auto' }}>
                <TextLink to={accountAtEndOf(month, id)}>{name}</TextLink>
                <Text color="fg.muted" fontSize="xs">
                  <MoneyText amount={balance} /> in the books
                </Text>
              </Box>
              <MoneyField
                hideLabel
                control={control}
                name={`statements.${id}`}
                label={`${name} statement balance`}
                hint={
                  Boolean(difference) &&
                  `${formatMoney(Math.abs(difference))} ${difference > 0 ? 'more' : 'less'} than the books`
                }
              />
              <Button
                variant="outline"
                aria-label={`${name} matches`}
                onClick={() => setValue(`statements.${id}`, balance, { shouldValidate: true })}
              >
                Matches
              </Button>
            </Grid>
          ))}
        </CheckItem>
      </Box>
      {!obstacle && (differs || uninvoicedBookings.count + missingCosts.count > 0) && (
        <TextareaField
          control={control}
          name="note"
          label="Why close anyway"
          hint="It is kept with the month."
        />
      )}
      <Flex gap="3" align="center" justify="space-between" wrap="wrap">
        <Text color="fg.muted">
          {obstacle || 'Once it is closed, its reports stay as they are. Only an admin can reopen it.'}
        </Text>
        {!obstacle && (
          <Button type="submit" disabled={isBlocked} loading={form.isSaving}>
            Close {monthName(month)}
          </Button>
        )}
      </Flex>
    </Form>
  );
}
