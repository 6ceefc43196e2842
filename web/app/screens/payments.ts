import { lazily } from '#web/ui/lazy.ts';
import { FINANCIAL_MANAGEMENT, type Screens } from './screens.ts';

export const paymentsScreens: Screens = {
  tabs: [
    {
      section: '/finance',
      parent: FINANCIAL_MANAGEMENT,
      id: 'payments',
      label: 'Payments',
      Content: lazily(async () => (await import('#web/features/payments/payment-list.tsx')).PaymentList),
    },
  ],
  pages: [
    {
      path: '/payments/:id',
      needs: ['finance:view', 'crm:view'],
      Page: lazily(async () => (await import('#web/features/payments/payment-page.tsx')).PaymentPage),
    },
  ],
};
