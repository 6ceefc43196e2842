import { Banknote } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { trpc } from '#web/app/trpc.ts';
import type { Invoice } from '#web/features/invoices/invoice-labels.tsx';
import { InvoiceRecord } from '#web/features/invoices/invoice-record.tsx';
import { RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { CreditOffer } from './credit-offer.tsx';
import { PaymentDialog } from './payment-dialog.tsx';
import { PaymentsTable, WaitingNotice } from './payments-table.tsx';

function PayableInvoice({ invoice, children }: { invoice: Invoice; children: ReactNode }): ReactNode {
  const [isPaying, setPaying] = useState(false);
  const payments = invoice.payments.map((payment) => ({ ...payment, currency: invoice.currency }));
  return (
    <InvoiceRecord
      invoice={invoice}
      collectAction={{ label: 'Record payment', icon: Banknote, run: () => setPaying(true) }}
      notice={
        <>
          <WaitingNotice payments={payments} />
          <CreditOffer invoice={invoice} />
        </>
      }
    >
      <PaymentsTable payments={payments} />
      {children}
      {isPaying && (
        <PaymentDialog clientId={invoice.clientId} invoices={[invoice]} onClose={() => setPaying(false)} />
      )}
    </InvoiceRecord>
  );
}

/** It lives here because it records payments, which invoices know nothing of. */
export function InvoicePage({ extra }: { extra?: (id: string) => ReactNode }): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.invoices.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(invoice) => (
        <PayableInvoice key={id} invoice={invoice}>
          {extra?.(id)}
        </PayableInvoice>
      )}
    </Loaded>
  );
}
