import type { Cell } from '#server/platform/tables/cell.ts';
import {
  CATEGORIES,
  listOffersInput,
  listSuppliersInput,
  SUPPLIER_TYPES,
} from '#shared/features/catalogue.ts';
import type { PackageView } from '../catalogue/package-view.ts';
import { listPackages } from '../catalogue/packages.ts';
import { listServices } from '../catalogue/services.ts';
import { listSuppliers } from '../catalogue/suppliers.ts';
import { amountCell, dayCell, numberCell } from './cells.ts';
import { exportable, type Exportable } from './exportable.ts';

const OFFER: Record<string, (offer: Omit<PackageView, 'lines'>) => Cell> = {
  Name: ({ name }) => name,
  Category: ({ category }) => category && CATEGORIES[category],
  Description: ({ description }) => description,
  'Valid from': ({ validFrom }) => dayCell(validFrom),
  'Valid until': ({ validUntil }) => dayCell(validUntil),
  Currency: ({ currency }) => currency,
  'Adult price': ({ unitPrice, currency }) => amountCell(unitPrice, currency),
  'Child price': ({ childPrice, currency }) => amountCell(childPrice, currency),
};

/** The importer knows these headings. Without `costs:view` the lists hold no costs, so those columns are empty. */
export const CATALOGUE_EXPORTABLES: Exportable[] = [
  exportable({
    name: 'services',
    needs: 'operations:view',
    input: listOffersInput,
    list: listServices,
    columns: {
      ...OFFER,
      Supplier: ({ supplier }) => supplier?.name ?? null,
      'Pass-through': ({ passThrough }) => (passThrough ? 'Yes' : 'No'),
      'Cost currency': ({ costCurrency }) => costCurrency ?? null,
      'Adult cost': ({ unitCost, costCurrency }) => amountCell(unitCost ?? null, costCurrency),
      'Child cost': ({ childCost, costCurrency }) => amountCell(childCost ?? null, costCurrency),
    },
  }),
  exportable({
    name: 'packages',
    needs: 'operations:view',
    input: listOffersInput,
    list: listPackages,
    columns: {
      ...OFFER,
      Lines: ({ lines }) =>
        lines.map(({ quantity, description }) => `${quantity} × ${description}`).join('\n'),
    },
  }),
  exportable({
    name: 'suppliers',
    needs: ['operations:view', 'finance:view'],
    input: listSuppliersInput,
    list: listSuppliers,
    columns: {
      Name: ({ name }) => name,
      Type: ({ type }) => SUPPLIER_TYPES[type],
      Contact: ({ contacts }) => contacts[0]?.name ?? null,
      Role: ({ contacts }) => contacts[0]?.role ?? null,
      Email: ({ contacts }) => contacts[0]?.email ?? null,
      Phone: ({ contacts }) => contacts[0]?.phone ?? null,
      'Other contacts': ({ contacts }) =>
        contacts
          .slice(1)
          .map((contact) => Object.values(contact).filter(Boolean).join(', '))
          .join('\n'),
      Currency: ({ currency }) => currency,
      Terms: ({ terms }) => terms,
      'Commission %': ({ commissionPercent }) => numberCell(commissionPercent ?? null),
      Address: ({ address }) => address,
      Notes: ({ notes }) => notes,
    },
  }),
];
