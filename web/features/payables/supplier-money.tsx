import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { plural } from '#shared/text.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { SupplierPage } from '#web/features/catalogue/supplier-page.tsx';
import { Figures } from '#web/ui/figures.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { listPath, saleNumber } from './labels.tsx';
import { LinesMoney } from './lines-money.tsx';
import { RecentPayments } from './supplier-payment-list.tsx';

const SHOWN = 5;

function figure(total: RouterOutputs['payables']['total'] | undefined): { value: string; detail?: string } {
  return total
    ? { value: formatMoney(total.baseAmount), detail: plural(total.count, 'line', 'lines') }
    : { value: '…' };
}

function SupplierMoney({ supplierId }: { supplierId: string }): ReactNode {
  const owed = trpc.payables.total.useQuery({ supplierId }).data;
  const overdue = trpc.payables.total.useQuery({ supplierId, view: 'overdue' }).data;
  const claimed = trpc.payables.total.useQuery({ supplierId, side: 'claim' }).data;
  const query = trpc.payables.list.useQuery({ supplierId, limit: SHOWN });
  return (
    <>
      <Figures
        figures={[
          { label: 'You owe', ...figure(owed), to: listPath('payables', { supplierId }) },
          { label: 'Overdue', ...figure(overdue), to: listPath('payables', { supplierId, view: 'overdue' }) },
          { label: 'Due to you', ...figure(claimed), to: listPath('due-from-suppliers', { supplierId }) },
        ]}
      />
      <Loaded query={query} skeleton={null}>
        {({ items }) =>
          items.length > 0 && (
            <Section title="Next to pay">
              <LinesMoney label="Next to pay" lines={items} detail={saleNumber} />
            </Section>
          )
        }
      </Loaded>
      <RecentPayments supplierId={supplierId} limit={SHOWN} />
    </>
  );
}

export function SupplierWithMoney(): ReactNode {
  const hasFinance = useCan()('finance:view');
  return <SupplierPage money={(supplierId) => hasFinance && <SupplierMoney supplierId={supplierId} />} />;
}
