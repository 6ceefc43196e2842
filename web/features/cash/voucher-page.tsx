import { Flex, Text } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { Ban, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { formatDay } from '#shared/days.ts';
import { booksLink, EXPENSE_CATEGORIES, MANUAL_ACCOUNTS, receiptPath } from '#shared/features/cash.ts';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';
import { uploadFile } from '#web/ui/upload.ts';
import { ReceiptButton } from './receipt-button.tsx';
import { aboutVoucher, voidBadge, VOUCHER_KINDS } from './voucher-lists.tsx';

type Voucher = RouterOutputs['vouchers']['get'];

const ACCOUNT_NAMES: Record<string, string> = MANUAL_ACCOUNTS;

function Receipt({ voucher: { id, hasReceipt, voidReason } }: { voucher: Voucher }): ReactNode {
  const mayAttach = useCan()('finance:create') && voidReason === null;
  const upload = useMutation({
    mutationFn: (file: File) => uploadFile(receiptPath(id), file),
    onSuccess: () => toast.success('Receipt saved'),
    onError: (error) => toast.refusal(error),
  });
  return (
    <Section title="Receipt">
      <Flex gap="2" align="center" wrap="wrap">
        {hasReceipt ? (
          <ActionButton size="sm" action={{ label: 'Open receipt', icon: FileText, href: receiptPath(id) }} />
        ) : (
          <Text color="fg.muted" me="1">
            None is attached.
          </Text>
        )}
        {mayAttach && (
          <ReceiptButton
            label={hasReceipt ? 'Replace' : 'Attach receipt'}
            loading={upload.isPending}
            onChoose={upload.mutate}
          />
        )}
      </Flex>
    </Section>
  );
}

function VoucherRecord({ voucher }: { voucher: Voucher }): ReactNode {
  const { id, kind, number, date, postedOn, category, description, fee, voidReason } = voucher;
  const { name, title, subtab } = VOUCHER_KINDS[kind];
  const mayVoid = useCan()('finance:delete') && voidReason === null;
  const voidVoucher = trpc.vouchers.void.useMutation();
  const askToVoid = (): Promise<boolean> =>
    confirm({
      title: `Void ${number}?`,
      message:
        'It is reversed in the books on its own day, or on the first open day if that month is closed.',
      reasonLabel: 'Reason',
      confirmLabel: `Void ${name.toLowerCase()}`,
      danger: true,
      run: (reason) => voidVoucher.mutateAsync({ id, reason }),
    });

  return (
    <RecordPage
      back={{ to: booksLink(subtab), label: title }}
      title={number}
      subtitle={`${name} · ${aboutVoucher(voucher)}`}
      status={voidBadge(voucher)}
      secondaryAction={mayVoid && { label: 'Void', icon: Ban, run: askToVoid }}
      notice={voidReason !== null && <ReadOnlyNotice>Voided: {voidReason}</ReadOnlyNotice>}
      facts={[
        { label: 'Amount', value: <MoneyText strong amount={voucher.amount} /> },
        fee > 0 && { label: 'Fee', value: <MoneyText amount={fee} /> },
        { label: 'Date', value: formatDay(date) },
        postedOn !== date && {
          label: 'In the books on',
          value: `${formatDay(postedOn)}, as its month was closed`,
        },
        category && { label: 'Category', value: EXPENSE_CATEGORIES[category] },
        description && { label: 'Description', value: description },
        { label: 'Recorded by', value: voucher.recordedBy },
      ]}
    >
      <SimpleTable
        label="Journal lines"
        rows={voucher.lines}
        columns={[
          {
            header: 'Account',
            cell: ({ account, cashAccount }) =>
              cashAccount ? (
                <TextLink to={linkTo.cashAccount(cashAccount.id)}>{cashAccount.name}</TextLink>
              ) : (
                ACCOUNT_NAMES[account]
              ),
          },
          {
            header: 'Debit',
            align: 'end',
            cell: ({ amount }) => amount > 0 && <MoneyText amount={amount} />,
          },
          {
            header: 'Credit',
            align: 'end',
            cell: ({ amount }) => amount < 0 && <MoneyText amount={-amount} />,
          },
        ]}
      />
      {kind === 'expense' && <Receipt voucher={voucher} />}
    </RecordPage>
  );
}

export function VoucherPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.vouchers.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(voucher) => <VoucherRecord key={id} voucher={voucher} />}
    </Loaded>
  );
}
