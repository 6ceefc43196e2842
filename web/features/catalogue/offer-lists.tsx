import { Luggage, Plus, Tag, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { CATEGORIES, formatValidity, VALIDITIES } from '#shared/features/catalogue.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import type { Column } from '#web/ui/list/list-table.tsx';
import { List } from '#web/ui/list/list.tsx';
import type { StackedRow } from '#web/ui/list/stacked-rows.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { costOf, money, type Package, type Service, ValidityBadge } from './labels.tsx';
import { PackageDialog } from './package-dialog.tsx';
import { ServiceDialog } from './service-dialog.tsx';

type Offer = Service | Package;

const STATE = {
  sorts: { name: 'asc' },
  filters: {
    category: { label: 'Category', options: CATEGORIES },
    validity: { label: 'Validity', options: VALIDITIES },
  },
} as const;

const COLUMNS = {
  name: { header: 'Name', sort: 'name', cell: ({ name }) => name },
  valid: {
    header: 'Valid',
    width: 205,
    muted: true,
    secondary: true,
    cell: (offer) => (offer.validity === 'expired' ? <ValidityBadge {...offer} /> : formatValidity(offer)),
  },
  category: {
    header: 'Category',
    width: 100,
    muted: true,
    secondary: true,
    cell: ({ category }) => category && CATEGORIES[category],
  },
  price: {
    header: 'Adult price',
    align: 'end',
    width: 120,
    cell: (offer) => money(offer.unitPrice, offer.currency),
  },
  child: {
    header: 'Child price',
    align: 'end',
    width: 120,
    secondary: true,
    cell: (offer) => money(offer.childPrice, offer.currency),
  },
} satisfies Record<string, Column<Offer, 'name'>>;

function phoneRow(offer: Offer, subtitle: string | undefined): StackedRow {
  return {
    title: offer.name,
    subtitle,
    value: money(offer.unitPrice, offer.currency),
    status: <ValidityBadge {...offer} />,
  };
}

export function ServiceList({ supplierId }: { supplierId?: string }): ReactNode {
  const can = useCan();
  const mayCreate = can('operations:create');
  const create = useCreateAction();
  const state = useListState(STATE);
  const filter = { ...state.input, supplierId };
  const query = trpc.services.list.useInfiniteQuery(filter, PAGED);
  return (
    <>
      <List
        noun={['service', 'services']}
        state={state}
        query={query}
        exported={{ list: 'services', filter }}
        href={({ id }) => linkTo.service(id)}
        columns={[
          COLUMNS.name,
          !supplierId && {
            header: 'Supplier',
            width: 200,
            muted: true,
            cell: ({ supplier }) => supplier?.name,
          },
          COLUMNS.valid,
          !supplierId && COLUMNS.category,
          can('costs:view') && { header: 'Cost', align: 'end', width: 120, muted: true, cell: costOf },
          COLUMNS.price,
          { ...COLUMNS.child, secondary: Boolean(supplierId) },
        ]}
        phoneRow={(service) => phoneRow(service, supplierId ? undefined : service.supplier?.name)}
        firstUse={{
          icon: Tag,
          message: 'Add what you sell, or import a price list. Quotes can then pick from it.',
        }}
        actions={[mayCreate && !supplierId && { label: 'Import', icon: Upload, to: '/services/import' }]}
        primaryAction={mayCreate && { label: 'New service', icon: Plus, run: create.open }}
      />
      {mayCreate && create.isOpen && <ServiceDialog supplierId={supplierId} onClose={create.close} />}
    </>
  );
}

export function PackageList(): ReactNode {
  const mayCreate = useCan()('operations:create');
  const create = useCreateAction();
  const state = useListState(STATE);
  const query = trpc.packages.list.useInfiniteQuery(state.input, PAGED);
  const size = ({ lines }: Package): string => plural(lines.length, 'line');
  return (
    <>
      <List
        noun={['package', 'packages']}
        state={state}
        query={query}
        exported={{ list: 'packages', filter: state.input }}
        href={({ id }) => linkTo.package(id)}
        columns={[
          COLUMNS.name,
          COLUMNS.category,
          COLUMNS.valid,
          { header: 'Lines', width: 90, muted: true, secondary: true, cell: size },
          COLUMNS.price,
          COLUMNS.child,
        ]}
        phoneRow={(each) => phoneRow(each, size(each))}
        firstUse={{
          icon: Luggage,
          message: 'A package adds several lines to a quote at once. Build one here, or save a quote as one.',
        }}
        primaryAction={mayCreate && { label: 'New package', icon: Plus, run: create.open }}
      />
      {mayCreate && create.isOpen && <PackageDialog onClose={create.close} />}
    </>
  );
}
