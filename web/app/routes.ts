import type { ComponentType } from 'react';
import { lazily } from '#web/ui/lazy.ts';
import type { Needs } from './viewer.ts';

interface PageRoute {
  path: string;
  needs: Needs;
  Page: ComponentType;
}

function importPages(kind: string, needs: Needs): PageRoute[] {
  return [
    {
      path: `/${kind}/import`,
      needs,
      Page: lazily(async () => (await import('#web/features/imports/imports-page.tsx')).ImportsPage),
    },
    {
      path: `/${kind}/import/:id`,
      needs,
      Page: lazily(async () => (await import('#web/features/imports/import-page.tsx')).ImportPage),
    },
  ];
}

/** Pages inside the shell. Lists are tabs of a section: see sections.ts. */
export const PAGES: PageRoute[] = [
  {
    path: '/',
    needs: ['dashboard:view'],
    Page: lazily(async () => (await import('#web/features/dashboard/dashboard-page.tsx')).DashboardPage),
  },
  {
    path: '/profile',
    needs: [],
    Page: lazily(async () => (await import('#web/features/accounts/profile-page.tsx')).ProfilePage),
  },
  ...importPages('clients', ['crm:create']),
  ...importPages('services', ['operations:create']),
  ...importPages('suppliers', ['operations:create', 'finance:create']),
  {
    path: '/clients/duplicates',
    needs: ['crm:edit'],
    Page: lazily(async () => (await import('#web/features/merge/duplicates-page.tsx')).DuplicatesPage),
  },
  {
    path: '/clients/:keepId/merge/:mergeId',
    needs: ['crm:edit'],
    Page: lazily(async () => (await import('#web/features/merge/merge-page.tsx')).MergePage),
  },
  {
    path: '/clients/:id/erase',
    needs: ['admin'],
    Page: lazily(async () => (await import('#web/features/privacy/erase-page.tsx')).EraseClientPage),
  },
  {
    path: '/travellers/:id/erase',
    needs: ['admin'],
    Page: lazily(async () => (await import('#web/features/privacy/erase-page.tsx')).EraseTravellerPage),
  },
  {
    path: '/clients/:id',
    needs: ['crm:view'],
    Page: lazily(async () => (await import('#web/features/client-overview/client-page.tsx')).ClientPage),
  },
  {
    path: '/enquiries/:id',
    needs: ['crm:view'],
    Page: lazily(async () => (await import('#web/features/enquiries/enquiry-page.tsx')).EnquiryPage),
  },
  {
    path: '/services/:id',
    needs: ['operations:view'],
    Page: lazily(async () => (await import('#web/features/catalogue/offer-pages.tsx')).ServicePage),
  },
  {
    path: '/packages/:id',
    needs: ['operations:view'],
    Page: lazily(async () => (await import('#web/features/catalogue/offer-pages.tsx')).PackagePage),
  },
  {
    path: '/suppliers/:id',
    needs: ['operations:view', 'finance:view'],
    Page: lazily(async () => (await import('#web/features/catalogue/supplier-page.tsx')).SupplierPage),
  },
  {
    path: '/quotes/new',
    needs: ['crm:create'],
    Page: lazily(async () => (await import('#web/features/quotes/quote-editor.tsx')).NewQuotePage),
  },
  {
    path: '/quotes/:id',
    needs: ['crm:view'],
    Page: lazily(async () => (await import('#web/features/quote-links/quote-sharing.tsx')).SharedQuotePage),
  },
  {
    path: '/quotes/:id/edit',
    needs: ['crm:edit'],
    Page: lazily(async () => (await import('#web/features/quotes/quote-editor.tsx')).EditQuotePage),
  },
  {
    path: '/contracts/new',
    needs: ['crm:create'],
    Page: lazily(async () => (await import('#web/features/contracts/contract-editor.tsx')).NewContractPage),
  },
  {
    path: '/contracts/:id',
    needs: ['crm:view'],
    Page: lazily(async () => (await import('#web/features/contracts/contract-page.tsx')).ContractPage),
  },
  {
    path: '/contracts/:id/edit',
    needs: ['crm:edit'],
    Page: lazily(async () => (await import('#web/features/contracts/contract-editor.tsx')).EditContractPage),
  },
  {
    path: '/templates/new',
    needs: ['tools_settings:create'],
    Page: lazily(async () => (await import('#web/features/contracts/template-page.tsx')).TemplateEditor),
  },
  {
    path: '/templates/:id',
    needs: ['tools_settings:view'],
    Page: lazily(async () => (await import('#web/features/contracts/template-page.tsx')).TemplatePage),
  },
  {
    path: '/bookings/:id',
    needs: ['crm:view'],
    Page: lazily(async () => (await import('#web/features/payments/booking-page.tsx')).BookingPage),
  },
  {
    path: '/documents/:id',
    needs: ['crm:view', 'tools_settings:view'],
    Page: lazily(async () => (await import('#web/features/documents/document-page.tsx')).DocumentPage),
  },
  {
    path: '/invoices/new',
    needs: ['finance:create'],
    Page: lazily(async () => (await import('#web/features/invoices/new-invoice-page.tsx')).NewInvoicePage),
  },
  {
    path: '/invoices/:id',
    needs: ['finance:view', 'crm:view'],
    Page: lazily(async () => (await import('#web/features/payments/invoice-page.tsx')).InvoicePage),
  },
  {
    path: '/payments/:id',
    needs: ['finance:view', 'crm:view'],
    Page: lazily(async () => (await import('#web/features/payments/payment-page.tsx')).PaymentPage),
  },
  {
    path: '/admin/users/:id',
    needs: ['admin'],
    Page: lazily(async () => (await import('#web/features/team/user-page.tsx')).UserPage),
  },
];

/** Staff pages that need no sign-in, and have no shell. */
export const OPEN_PAGES: Omit<PageRoute, 'needs'>[] = [
  {
    path: '/auth',
    Page: lazily(async () => (await import('#web/features/users/sign-in-page.tsx')).SignInPage),
  },
  {
    path: '/sign-up',
    Page: lazily(async () => (await import('#web/features/accounts/sign-up-page.tsx')).SignUpPage),
  },
  {
    path: '/forgot-password',
    Page: lazily(
      async () => (await import('#web/features/accounts/forgot-password-page.tsx')).ForgotPasswordPage,
    ),
  },
  {
    path: '/reset-password',
    Page: lazily(
      async () => (await import('#web/features/accounts/reset-password-page.tsx')).ResetPasswordPage,
    ),
  },
  {
    path: '/confirm-email',
    Page: lazily(
      async () => (await import('#web/features/accounts/confirm-email-page.tsx')).ConfirmEmailPage,
    ),
  },
  {
    path: '/setup',
    Page: lazily(async () => (await import('#web/features/users/set-up-page.tsx')).SetUpPage),
  },
];

export const REDIRECTS: Record<string, string> = {
  '/clients': '/crm?tab=clients',
  '/enquiries': '/crm?tab=pipeline',
  '/quotes': '/crm?tab=quotes',
  '/contracts': '/crm?tab=contracts',
  '/bookings': '/crm?tab=bookings',
  '/tasks': '/operations?tab=tasks',
  '/calendar': '/operations?tab=calendar',
  '/trip-planner': '/operations?tab=trip-planner',
  '/trips': '/operations?tab=trip-planner',
  '/services': '/operations?tab=services',
  '/accounting': '/finance?tab=financial-management',
  '/invoices': '/finance?tab=financial-management&subtab=invoices',
  '/payments': '/finance?tab=financial-management&subtab=payments',
  '/reports': '/finance?tab=reports',
  '/growth': '/marketing',
  '/automation': '/marketing?tab=emails&subtab=automations',
  '/tools': '/tools-settings?tab=tools',
  '/documents': '/tools-settings?tab=tools&subtab=documents',
  '/settings': '/tools-settings?tab=settings',
  '/templates': '/tools-settings?tab=settings&subtab=templates',
  '/help': '/tools-settings?tab=settings&subtab=help',
};
