import { lazily } from '#web/ui/lazy.ts';
import { type Screens, SERVICES, SETTINGS } from './screens.ts';

export const salesScreens: Screens = {
  tabs: [
    {
      section: '/crm',
      id: 'pipeline',
      label: 'Pipeline',
      Content: lazily(async () => (await import('#web/features/enquiries/pipeline.tsx')).Pipeline),
    },
    {
      section: '/crm',
      id: 'quotes',
      label: 'Quotes',
      Content: lazily(async () => (await import('#web/features/quotes/quote-list.tsx')).QuoteList),
    },
    {
      section: '/crm',
      id: 'contracts',
      label: 'Contracts',
      Content: lazily(async () => (await import('#web/features/contracts/contract-list.tsx')).ContractList),
    },
    {
      section: '/operations',
      parent: SERVICES,
      id: 'services',
      label: 'Services',
      Content: lazily(async () => (await import('#web/features/catalogue/offer-lists.tsx')).ServiceList),
    },
    {
      section: '/operations',
      parent: SERVICES,
      id: 'packages',
      label: 'Packages',
      Content: lazily(async () => (await import('#web/features/catalogue/offer-lists.tsx')).PackageList),
    },
    {
      section: '/operations',
      parent: SERVICES,
      id: 'suppliers',
      label: 'Suppliers',
      Content: lazily(async () => (await import('#web/features/catalogue/supplier-list.tsx')).SupplierList),
    },
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'quotes',
      label: 'Quotes',
      Content: lazily(async () => (await import('#web/features/quotes/quote-settings.tsx')).QuoteSettings),
    },
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'templates',
      label: 'Templates',
      Content: lazily(async () => (await import('#web/features/contracts/templates-tab.tsx')).TemplatesTab),
    },
  ],
  pages: [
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
      Page: lazily(async () => (await import('#web/features/payables/supplier-money.tsx')).SupplierWithMoney),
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
      Page: lazily(
        async () => (await import('#web/features/contracts/contract-editor.tsx')).EditContractPage,
      ),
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
  ],
};
