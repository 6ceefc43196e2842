import { lazily } from '#web/ui/lazy.ts';
import { FINANCIAL_MANAGEMENT, type Screens } from './screens.ts';

export const invoicesScreens: Screens = {
  tabs: [
    {
      section: '/finance',
      parent: FINANCIAL_MANAGEMENT,
      id: 'invoices',
      label: 'Invoices',
      Content: lazily(async () => (await import('#web/features/invoices/invoice-list.tsx')).InvoiceList),
    },
  ],
  pages: [
    {
      path: '/invoices/new',
      needs: ['finance:create'],
      Page: lazily(async () => (await import('#web/features/invoices/new-invoice-page.tsx')).NewInvoicePage),
    },
    {
      path: '/invoices/:id/edit',
      needs: ['finance:create', 'finance:edit', 'crm:edit'],
      Page: lazily(
        async () => (await import('#web/features/invoices/edit-invoice-page.tsx')).EditInvoicePage,
      ),
    },
    {
      path: '/clients/:id/statement',
      needs: ['finance:view'],
      Page: lazily(async () => (await import('#web/features/invoices/statement-page.tsx')).StatementPage),
    },
    {
      path: '/invoices/:id',
      needs: ['finance:view', 'crm:view'],
      Page: lazily(async () => (await import('#web/features/payables/sale-pages.tsx')).InvoiceWithCosts),
    },
  ],
};
