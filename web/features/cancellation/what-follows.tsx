import { Box, Flex, Heading, Span, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { type Currency, formatMoney, type Minor } from '#shared/currency.ts';
import { formatMiles } from '#shared/features/loyalty.ts';
import { formatDay } from '#shared/days.ts';
import { type Maybe, present } from '#web/ui/action.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Preview } from './change-labels.ts';

interface Row {
  label: string;
  note?: Maybe<string>;
  from?: Minor;
  to?: Minor;
  currency?: Currency;
  strong?: boolean;
}

function Group({ title, rows }: { title: string; rows: Maybe<Row>[] }): ReactNode {
  const shown = present(rows);
  if (shown.length === 0) return null;
  return (
    <Box as="section" aria-label={title}>
      <Heading as="h3" textStyle="xs" color="fg.muted" fontWeight="medium" mb="1">
        {title}
      </Heading>
      <Box as="ul" borderWidth="1px" borderRadius="l3">
        {shown.map(({ label, note, from, to, currency, strong }, at) => (
          <Flex
            as="li"
            key={at}
            px="3"
            py="1.5"
            gap="3"
            justify="space-between"
            borderTopWidth={at > 0 ? '1px' : undefined}
            borderColor="border.muted"
          >
            <Box minW="0" overflowWrap="anywhere">
              <Span fontWeight={strong ? 'semibold' : undefined}>{label}</Span>
              {note && (
                <Text color="fg.muted" fontSize="xs">
                  {note}
                </Text>
              )}
            </Box>
            {to !== undefined && (
              <Flex
                columnGap="1.5"
                direction={{ base: 'column', sm: 'row' }}
                align={{ base: 'end', sm: 'start' }}
                flexShrink="0"
              >
                {from !== undefined && from !== to && (
                  <Span color="fg.muted">
                    <MoneyText amount={from} currency={currency} /> →
                  </Span>
                )}
                <MoneyText amount={to} currency={currency} strong={strong} />
              </Flex>
            )}
          </Flex>
        ))}
      </Box>
    </Box>
  );
}

function lineNote({ quantity: { from, to }, isPaidDirect }: Preview['lines'][number]): string {
  const what = from === null ? 'New' : to === null ? 'Cancelled' : from !== to && `Quantity ${from} to ${to}`;
  return present([what, isPaidDirect && 'Paid direct, so not in the total']).join(' · ');
}

function clientRows({ billing, currency, balance }: Preview): Maybe<Row>[] {
  const owed = { label: 'Balance to pay', ...balance, currency, strong: balance.to > 0 };
  if (!billing) return [owed];
  const { creditNotes, invoice, drafts, depositsReleased, applied, refunds } = billing;
  return [
    ...creditNotes.map((note) => ({ label: `Credit note on ${note.invoice}`, to: note.amount, currency })),
    ...drafts.map(({ number, amount: { from, to } }) =>
      to === null ? { label: `Draft ${number} is voided` } : { label: `Draft ${number}`, from, to, currency },
    ),
    invoice && {
      label: `Invoice issued to ${invoice.billedTo}`,
      note:
        invoice.balance > 0
          ? `${formatMoney(invoice.balance, currency)} due ${formatDay(invoice.dueDate)}`
          : 'Nothing is left to pay on it',
      to: invoice.amount,
      currency,
    },
    ...depositsReleased.map((part) => ({
      label: `Deposit released from ${part.number}`,
      to: part.amount,
      currency: part.currency,
    })),
    ...applied.map((part) => ({
      label: `Paid out of ${part.number}`,
      to: part.amount,
      currency: part.currency,
    })),
    ...refunds.map((part) => ({
      label: `Refund due to ${part.client.name}`,
      note: `From ${part.number}`,
      to: part.amount,
      currency: part.currency,
      strong: true,
    })),
    owed,
  ];
}

function supplierRows({ suppliers = [] }: Preview): Maybe<Row>[] {
  return suppliers.flatMap(
    ({ description: note, supplier, currency, penalty, owed, refundDue, commission }) => {
      const name = supplier ?? 'the supplier';
      const moved = (label: string, move: typeof owed, strong = false): Maybe<Row> =>
        move.from !== move.to && { label, note, currency, strong, ...move };
      return [
        penalty > 0 && { label: `Penalty kept by ${name}`, note, to: penalty, currency },
        moved(`Still to pay ${name}`, owed),
        moved(`Refund due from ${name}`, refundDue, true),
        moved(`Commission from ${name}`, commission),
      ];
    },
  );
}

export function WhatFollows({ preview }: { preview: Preview }): ReactNode {
  const { currency, lines, total, margin, tasksCancelled, enquiryLost, milesTakenBack, billing } = preview;
  return (
    <Stack gap="3">
      {preview.needsFinance && (
        <Notice tone="info">Finance has to approve this change. Nothing moves until then.</Notice>
      )}
      {Boolean(billing?.unverifiedPayments) && (
        <Notice tone="warning">
          A payment on this booking is not verified yet, so these figures leave it out.
        </Notice>
      )}
      <Group
        title="Booking"
        rows={[
          ...lines.map((line) => ({
            label: line.description,
            note: lineNote(line),
            from: line.quantity.from === null ? undefined : line.amount.from,
            to: line.amount.to,
            currency,
          })),
          { label: 'Total', ...total, currency, strong: true },
          margin && { label: 'Our commission', ...margin },
        ]}
      />
      <Group title="Client" rows={clientRows(preview)} />
      <Group title="Suppliers" rows={supplierRows(preview)} />
      <Group
        title="Also"
        rows={[
          tasksCancelled.length > 0 && {
            label:
              tasksCancelled.length === 1
                ? '1 task is cancelled'
                : `${tasksCancelled.length} tasks are cancelled`,
            note: tasksCancelled.map(({ title }) => title).join(' · '),
          },
          enquiryLost && { label: 'The enquiry moves to Lost' },
          milesTakenBack > 0 && {
            label: `The client loses ${formatMiles(milesTakenBack)}`,
            note: 'When the refund is paid. Money kept as credit keeps its miles.',
          },
        ]}
      />
    </Stack>
  );
}
