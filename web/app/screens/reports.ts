import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const reportsScreens: Screens = {
  tabs: [
    {
      section: '/finance',
      id: 'reports',
      label: 'Reports',
      Content: lazily(async () => (await import('#web/features/reports/report-list.tsx')).AllReports),
    },
    {
      section: '/crm',
      id: 'client-reports',
      label: 'Reports',
      Content: lazily(async () => (await import('#web/features/reports/report-list.tsx')).ClientReports),
    },
  ],
  pages: [
    {
      path: '/reports/loyalty',
      needs: ['marketing:view'],
      Page: lazily(async () => (await import('#web/features/reports/loyalty-report.tsx')).LoyaltyReport),
    },
    {
      path: '/reports/:id',
      needs: ['finance:view', 'crm:view', 'operations:view', 'marketing:view'],
      Page: lazily(async () => (await import('#web/features/reports/report-page.tsx')).ReportPage),
    },
  ],
};
