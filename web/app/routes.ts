import { lazily } from '#web/ui/lazy.ts';
import { SCREENS } from './screens/index.ts';
import type { PageRoute } from './screens/screens.ts';

export const PAGES: PageRoute[] = SCREENS.flatMap(({ pages }) => pages);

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
  '/packages': '/operations?tab=services&subtab=packages',
  '/suppliers': '/operations?tab=services&subtab=suppliers',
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
