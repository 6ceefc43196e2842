import { Flex, Text } from '@chakra-ui/react';
import { Ban, FileDown, Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '#shared/days.ts';
import { creditNotePdfPath } from '#shared/features/invoices.ts';
import { trpc } from '#web/app/trpc.ts';
import { Status } from '#web/features/quotes/statuses.tsx';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Section } from '#web/ui/page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { EmailDialog } from './email-dialog.tsx';
import type { Invoice } from './invoice-labels.tsx';

export function CreditNotesTable({
  invoice: { clientId, creditNotes, currency, abilities },
}: {
  invoice: Invoice;
}): ReactNode {
  const voidCredit = trpc.invoices.voidCredit.useMutation();
  const sendCredit = trpc.invoices.sendCredit.useMutation();
  const [emailing, setEmailing] = useState<{ id: string; number: string }>();
  if (creditNotes.length === 0) return null;

  const askToVoid = (id: string, number: string): Promise<boolean> =>
    confirm({
      title: `Void ${number}?`,
      message:
        'The client will owe its amount again. Any credit that it gave them stays theirs, to apply or refund.',
      reasonLabel: 'Reason',
      confirmLabel: 'Void credit note',
      danger: true,
      run: (reason) => voidCredit.mutateAsync({ id, reason }),
    });

  return (
    <Section title="Credit notes">
      <SimpleTable
        label="Credit notes"
        rows={creditNotes}
        columns={[
          {
            header: 'Number',
            cell: ({ number, reason, isVoid, voidReason }) => (
              <>
                <Flex gap="2" align="center" wrap="wrap">
                  {number}
                  {isVoid && <Status tone="neutral" label="Void" />}
                </Flex>
                <Text color="fg.muted" fontSize="xs">
                  {voidReason ?? reason}
                </Text>
              </>
            ),
          },
          { header: 'Date', hideOnPhone: true, cell: ({ date }) => formatDay(date) },
          {
            header: 'Amount',
            align: 'end',
            cell: ({ id, number, total, isVoid }) => (
              <Flex gap="2" align="center" justify="end">
                <MoneyText amount={total} currency={currency} />
                <ActionMenu
                  label={`Actions for ${number}`}
                  size="xs"
                  variant="ghost"
                  actions={[
                    { label: 'PDF', icon: FileDown, href: creditNotePdfPath(id) },
                    abilities.send &&
                      !isVoid && { label: 'Email', icon: Mail, run: () => setEmailing({ id, number }) },
                    abilities.void &&
                      !isVoid && { label: 'Void', icon: Ban, danger: true, run: () => askToVoid(id, number) },
                  ]}
                />
              </Flex>
            ),
          },
        ]}
      />
      {emailing && (
        <EmailDialog
          title={`Email ${emailing.number}`}
          clientId={clientId}
          pdf={creditNotePdfPath(emailing.id)}
          send={(fields) => sendCredit.mutateAsync({ ...fields, id: emailing.id })}
          onClose={() => setEmailing(undefined)}
        />
      )}
    </Section>
  );
}
