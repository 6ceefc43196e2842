import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const taxScreens: Screens = {
  tabs: [
    {
      section: '/finance',
      id: 'tax',
      label: 'Tax',
      needs: ['costs:view'],
      Content: lazily(async () => (await import('#web/features/tax/tax-worksheet.tsx')).TaxWorksheet),
    },
  ],
  pages: [
    {
      path: '/finance/tax-sales',
      needs: ['finance:view'],
      Page: lazily(async () => (await import('#web/features/tax/tax-sales-page.tsx')).TaxSalesPage),
    },
  ],
};
