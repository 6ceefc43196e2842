import { Building2, Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { SUPPLIER_TYPES } from '#shared/features/catalogue.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { SupplierDialog } from './supplier-dialog.tsx';

export function SupplierList(): ReactNode {
  const can = useCan();
  const mayCreate = can('operations:create') || can('finance:create');
  const create = useCreateAction();
  const state = useListState({
    sorts: { name: 'asc' },
    filters: { type: { label: 'Type', options: SUPPLIER_TYPES } },
  });
  const query = trpc.suppliers.list.useInfiniteQuery(state.input, PAGED);
  return (
    <>
      <List
        noun={['supplier', 'suppliers']}
        state={state}
        query={query}
        exported={{ list: 'suppliers', filter: state.input }}
        href={({ id }) => linkTo.supplier(id)}
        columns={[
          { header: 'Name', sort: 'name', cell: ({ name }) => name },
          { header: 'Type', width: 170, cell: ({ type }) => SUPPLIER_TYPES[type] },
          {
            header: 'Contact',
            muted: true,
            secondary: true,
            cell: ({ contacts: [first] }) => first?.name ?? first?.email ?? first?.phone,
          },
          { header: 'Terms', muted: true, secondary: true, cell: ({ terms }) => terms },
          { header: 'Currency', width: 90, muted: true, cell: ({ currency }) => currency },
          can('costs:view') && {
            header: 'Commission',
            align: 'end',
            width: 120,
            cell: ({ commissionPercent: rate }) => rate && `${rate}%`,
          },
        ]}
        phoneRow={({ name, type, currency }) => ({
          title: name,
          subtitle: `${SUPPLIER_TYPES[type]} · ${currency}`,
        })}
        firstUse={{
          icon: Building2,
          message: 'Add the hotels, airlines and operators that you buy from, or import a list.',
        }}
        actions={[mayCreate && { label: 'Import', icon: Upload, to: '/suppliers/import' }]}
        primaryAction={mayCreate && { label: 'New supplier', icon: Plus, run: create.open }}
      />
      {mayCreate && create.isOpen && <SupplierDialog onClose={create.close} />}
    </>
  );
}
