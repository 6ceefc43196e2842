import { lazily } from '#web/ui/lazy.ts';
import { FINANCIAL_MANAGEMENT, type Screens } from './screens.ts';

export const payablesScreens: Screens = {
  tabs: [
    {
      section: '/finance',
      parent: FINANCIAL_MANAGEMENT,
      id: 'suppliers',
      label: 'Suppliers',
      Content: lazily(async () => (await import('#web/features/catalogue/supplier-list.tsx')).SupplierList),
    },
  ],
  pages: [],
};
