import { lazily } from '#web/ui/lazy.ts';
import { FINANCIAL_MANAGEMENT, type Screens } from './screens.ts';

const place = { section: '/finance', parent: FINANCIAL_MANAGEMENT } as const;

export const payablesScreens: Screens = {
  tabs: [
    {
      ...place,
      id: 'payables',
      label: 'Payables',
      Content: lazily(async () => (await import('#web/features/payables/payable-list.tsx')).PayableList),
    },
    {
      ...place,
      id: 'due-from-suppliers',
      label: 'Due from suppliers',
      Content: lazily(async () => (await import('#web/features/payables/payable-list.tsx')).ClaimList),
    },
    {
      ...place,
      id: 'supplier-payments',
      label: 'Supplier payments',
      Content: lazily(
        async () => (await import('#web/features/payables/supplier-payment-list.tsx')).SupplierPaymentList,
      ),
    },
    {
      ...place,
      id: 'suppliers',
      label: 'Suppliers',
      Content: lazily(async () => (await import('#web/features/catalogue/supplier-list.tsx')).SupplierList),
    },
  ],
  pages: [
    {
      path: '/payables/:id',
      needs: ['finance:view'],
      Page: lazily(async () => (await import('#web/features/payables/payable-page.tsx')).PayablePage),
    },
    {
      path: '/supplier-payments/:id',
      needs: ['finance:view'],
      Page: lazily(
        async () => (await import('#web/features/payables/supplier-payment-page.tsx')).SupplierPaymentPage,
      ),
    },
  ],
};
