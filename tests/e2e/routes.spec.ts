import type { Page } from 'playwright/test';
import { makeInvoice, makeQuote, payment } from '#tests/support/sales.ts';
import { expect, test } from './support/index.ts';

interface Visit {
  /** The address asked for, and where it leads if that is another. */
  url: string;
  to?: string;
  heading: string | RegExp;
  /** The innermost tab that is selected, or the dialog that is open. */
  tab?: string;
  dialog?: string;
  /** Staff are refused. */
  closed?: true;
}

const MONEY = '/finance?tab=financial-management';
const FINANCE = { heading: 'Finance', closed: true } as const;
const ADMIN_ONLY = { heading: 'Admin Dashboard', closed: true } as const;
const NEW_CLIENT = { heading: 'Clients', dialog: 'New client' };

// Neighbours look different, so that what is left of one page cannot pass for the next.
const VISITS: Visit[] = [
  { url: '/', heading: 'Dashboard' },
  { url: '/profile', heading: 'Profile' },
  { url: '/crm', heading: 'Clients', tab: 'Clients' },
  { url: '/crm?action=create', ...NEW_CLIENT },
  { url: '/clients/duplicates?tab=likely', heading: 'Duplicates', tab: 'Likely' },
  { url: '/clients/import', heading: 'Import clients' },
  { url: '/documents', to: '/tools-settings?tab=tools&subtab=documents', heading: 'Tools', tab: 'Documents' },
  { url: '/invoices', to: `${MONEY}&subtab=invoices`, tab: 'Invoices', ...FINANCE },
  { url: '/quotes', to: '/crm?tab=quotes', heading: 'Clients', tab: 'Quotes' },
  { url: '/clients', to: '/crm?tab=clients', heading: 'Clients', tab: 'Clients' },
  { url: '/quotes?action=create', to: '/quotes/new', heading: 'New quote' },
  { url: '/bookings?search=cebu', to: '/crm?tab=bookings&search=cebu', heading: 'Clients', tab: 'Bookings' },
  { url: '/clients?action=create', to: '/crm?tab=clients&action=create', ...NEW_CLIENT },
  { url: '/contracts', to: '/crm?tab=contracts', heading: 'Clients', tab: 'Contracts' },
  {
    url: '/templates',
    to: '/tools-settings?tab=settings&subtab=templates',
    heading: 'Tools',
    tab: 'Templates',
  },
  { url: '/services', to: '/operations?tab=services', heading: 'Operations', tab: 'Services' },
  { url: '/enquiries', to: '/crm?tab=pipeline', heading: 'Clients', tab: 'Pipeline' },
  { url: '/finance', tab: 'Invoices', ...FINANCE },
  { url: '/payments', to: `${MONEY}&subtab=payments`, tab: 'Payments', ...FINANCE },
  { url: '/accounting', to: MONEY, tab: 'Invoices', ...FINANCE },
  {
    url: '/accounting?tab=invoices&action=create',
    to: '/invoices/new',
    heading: 'New invoice',
    closed: true,
  },
  {
    url: '/accounting?tab=payments&action=create',
    to: `${MONEY}&subtab=payments&action=create`,
    dialog: 'Record payment',
    ...FINANCE,
  },
  { url: '/tasks', to: '/operations?tab=tasks', heading: 'Operations' },
  { url: '/reports', to: '/finance?tab=reports', tab: 'Reports', ...FINANCE },
  { url: '/calendar', to: '/operations?tab=calendar', heading: 'Operations', tab: 'Calendar' },
  { url: '/growth', to: '/marketing', heading: 'Marketing' },
  { url: '/trip-planner', to: '/operations?tab=trip-planner', heading: 'Operations', tab: 'Trip planner' },
  {
    url: '/automation',
    to: '/marketing?tab=emails&subtab=automations',
    heading: 'Marketing',
    tab: 'Automations',
  },
  { url: '/help', to: '/tools-settings?tab=settings&subtab=help', heading: 'Tools', tab: 'Help' },
  { url: '/admin?tab=knowledge-base&section=quotes', tab: 'Knowledge base', ...ADMIN_ONLY },
  { url: '/tools', to: '/tools-settings?tab=tools', heading: 'Tools', tab: 'Currency converter' },
  { url: '/emails', heading: 'Emails', tab: 'Inbox' },
  { url: '/tools-settings', heading: 'Tools' },
  { url: '/admin', tab: 'Overview', ...ADMIN_ONLY },
  { url: '/settings', to: '/tools-settings?tab=settings', heading: 'Tools' },
  { url: '/admin?tab=roles', tab: 'Roles', ...ADMIN_ONLY },
];

/** One of each record, made by `seller`, and a visit to its own page. */
async function deepLinks(seller, admin): Promise<Visit[]> {
  const client = await seller.api.clients.create.mutate({ name: 'Ruta Daan' });
  const quote = await makeQuote(seller.api, { clientId: client.id });
  const invoice = await makeInvoice(seller.api, { clientId: client.id });
  const paid = await admin.payments.record.mutate(payment(invoice, 100_000));
  const task = await seller.api.tasks.create.mutate({ title: 'Book the van' });
  return [
    { url: `/tasks/${task.id}`, heading: 'Book the van' },
    { url: `/clients/${client.id}`, heading: 'Ruta Daan' },
    { url: `/quotes/${quote.id}`, heading: new RegExp(`${quote.number}|${quote.title}`) },
    { url: `/quotes/${quote.id}/edit`, heading: `Edit ${quote.number}` },
    { url: `/bookings/${invoice.bookingId}`, heading: new RegExp(`BK-|${quote.title}`) },
    { url: `/invoices/${invoice.id}`, heading: invoice.number },
    { url: `/enquiries/${quote.enquiry.id}`, heading: quote.title },
    { url: `/payments/${paid.id}`, heading: paid.number },
    { url: `/admin/users/${seller.user.id}`, heading: seller.user.name, closed: true },
  ];
}

/** Hands the address to the running app, as the Back button does, which is far quicker than a page load. */
function go(page: Page, url: string) {
  return page.evaluate((url) => {
    history.pushState({ idx: history.state.idx + 1 }, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, url);
}

async function expectArrival(page: Page, { url, to = url, heading, tab, dialog }: Visit) {
  await expect(page, url).toHaveURL(to);
  await expect(page.locator('h1'), url).toContainText(heading);
  if (tab) await expect(page.getByRole('tab', { selected: true }).last(), url).toHaveText(tab);
  if (dialog) await expect(page.getByRole('dialog', { name: dialog }), url).toBeVisible();
  await expect(page.getByRole('status', { name: 'Loading' }), url).toHaveCount(0);
  await expect(page.getByText('This did not load'), url).toHaveCount(0);
}

const NOT_FOUND = { url: '/nowhere', heading: '404' };

for (const role of ['admin', 'staff'] as const) {
  test(`every route, redirect and deep link, as ${role}`, async ({ page, api, signInAs }) => {
    const visits = [...VISITS, ...(await deepLinks(await signInAs(role), api))];
    await page.goto('/auth');
    await expect(page).toHaveURL('/');

    for (const visit of visits) {
      await go(page, visit.url);
      const isRefused = visit.closed && role === 'staff';
      await expectArrival(
        page,
        isRefused ? { url: visit.url, to: '/access-denied', heading: 'Access Denied' } : visit,
      );
    }

    await go(page, '/');
    await page.getByTitle('Click to manage profile').click();
    await expect(page).toHaveURL('/profile');

    await go(page, NOT_FOUND.url);
    await expectArrival(page, NOT_FOUND);
    await go(page, '/access-denied');
    await page.getByRole('button', { name: 'Sign out to switch account' }).click();
    await expect(page).toHaveURL('/auth');
  });
}

test('every route, redirect and deep link leads to the sign-in page when signed out', async ({
  page,
  context,
  api,
  signInAs,
}) => {
  const visits = [...VISITS, ...(await deepLinks(await signInAs('staff'), api))];
  await context.clearCookies();
  await page.goto(NOT_FOUND.url);
  await expectArrival(page, NOT_FOUND);

  for (const { url } of visits) {
    await go(page, url);
    await expect(page, url).toHaveURL('/auth');
  }
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();

  for (const visit of [
    { url: '/access-denied', heading: 'Access Denied' },
    { url: '/forgot-password', heading: 'Forgot your password?' },
  ]) {
    await go(page, visit.url);
    await expectArrival(page, visit);
  }
});
