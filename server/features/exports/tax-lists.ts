import {
  exportTaxInput,
  listTaxSalesInput,
  QUARTERS,
  WORKING,
  type WorkingStep,
} from '#shared/features/tax.ts';
import type { Cell } from '#server/platform/tables/cell.ts';
import { listTaxSales } from '../tax/tax-sales.ts';
import { taxWorksheet } from '../tax/worksheet.ts';
import { amountCell, dayCell, numberCell } from './cells.ts';
import { exportable, type Exportable } from './exportable.ts';

interface Step {
  id: string;
  cells: Cell[];
}

export const TAX_EXPORTABLES: Exportable[] = [
  exportable({
    name: 'tax-worksheet',
    needs: 'finance:view',
    input: exportTaxInput,
    async list(ctx, { year }) {
      const { rules, quarters } = await taxWorksheet(ctx, year);
      const items: Step[] = [
        ...Object.entries(WORKING).map(([step, label]) => ({
          id: label,
          cells: quarters.map((quarter) => amountCell(quarter[step as WorkingStep])),
        })),
        { id: 'Rate, %', cells: quarters.map(() => numberCell(rules.ratePercent)) },
        { id: 'Due date', cells: quarters.map(({ dueDate }) => dayCell(dueDate)) },
      ];
      return { items, total: items.length, nextCursor: null };
    },
    columns: {
      Step: ({ id }) => id,
      ...Object.fromEntries(QUARTERS.map((n) => [`Q${n}`, ({ cells }: Step) => cells[n - 1] ?? null])),
    },
  }),
  exportable({
    name: 'tax-sales',
    needs: 'finance:view',
    input: listTaxSalesInput,
    list: listTaxSales,
    columns: {
      Sale: (sale) => sale.number,
      Client: (sale) => sale.client,
      Collected: (sale) => amountCell(sale.collected),
      [WORKING.earned]: (sale) => amountCell(sale.earned),
      [WORKING.fromSuppliers]: (sale) => amountCell(sale.fromSuppliers),
      [WORKING.exchange]: (sale) => amountCell(sale.exchange),
      [WORKING.netCommission]: (sale) => amountCell(sale.commission),
      'Cost missing': (sale) => (sale.uncosted ? 'Yes' : 'No'),
    },
  }),
];
