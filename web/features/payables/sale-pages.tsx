import type { ReactNode } from 'react';
import type { SaleInput } from '#shared/features/payables.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { InvoicePage } from '#web/features/payments/invoice-page.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { LinesMoney } from './lines-money.tsx';

export function SaleMoney({ sale }: { sale: SaleInput }): ReactNode {
  const query = trpc.payables.ofSale.useQuery(sale);
  return (
    <Loaded query={query} skeleton={null}>
      {(lines) =>
        lines.length > 0 && (
          <Section title="Suppliers">
            <LinesMoney label="Supplier costs" lines={lines} detail={({ supplier }) => supplier?.name} />
          </Section>
        )
      }
    </Loaded>
  );
}

export function InvoiceWithCosts(): ReactNode {
  const hasFinance = useCan()('finance:view');
  return <InvoicePage extra={(invoiceId) => hasFinance && <SaleMoney sale={{ invoiceId }} />} />;
}
