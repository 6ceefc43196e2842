import { ADMIN, expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test('signing in lands on the page that was asked for, and signing out ends it', async ({ page }) => {
  await page.goto('/clients?status=active');
  await expect(page).toHaveURL('/auth');

  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Invalid email address');
  await expect(page.getByLabel('Password')).toHaveAccessibleDescription('Password is required');

  await page.getByLabel('Email').fill(ADMIN.email);
  await page.getByLabel('Password').fill('not the password');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Login Failed')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('That email and password do not match');

  await page.getByLabel('Password').fill(ADMIN.password);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/crm?tab=clients&status=active');

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByText('You have been successfully signed out')).toBeVisible();
  await page.goto('/');
  await expect(page).toHaveURL('/auth');
});

test('redirects keep their query, and an unknown address is a 404', async ({ page, signInAs }) => {
  await signInAs('admin');
  for (const [from, to] of [
    ['/auth', '/'],
    ['/clients?action=create', '/crm?tab=clients&action=create'],
    ['/bookings?search=cebu', '/crm?tab=bookings&search=cebu'],
    ['/invoices', '/finance?tab=financial-management&subtab=invoices'],
    ['/accounting?tab=payments', '/finance?tab=financial-management&subtab=payments'],
  ] as const) {
    await page.goto(from);
    await expect(page).toHaveURL(to);
  }

  await page.goto('/nowhere');
  await expect(page).toHaveTitle(/Page Not Found/);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Return to Home' }).click();
  await expect(page).toHaveURL('/');
});

test('a section that a role may not view is neither offered nor opened', async ({ page, signInAs }) => {
  await signInAs('guest');
  await page.goto('/crm');
  await expect(page).toHaveURL('/access-denied');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go to Dashboard' }).click();
  await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText(['Dashboard']);
});

test('the sidebar collapses, and remembers auto-hide', async ({ page, signInAs }) => {
  await signInAs('staff');
  await page.goto('/');
  const sidebar = page.getByRole('complementary', { name: 'Sidebar' });
  await expect(sidebar).toHaveCSS('width', '220px');
  await page.getByRole('button', { name: 'Collapse sidebar' }).click();
  await expect(sidebar).toHaveCSS('width', '70px');

  await page.getByRole('button', { name: 'Auto-hide sidebar' }).click();
  await page.mouse.move(800, 400);
  await page.reload();
  await expect(sidebar).toHaveCSS('width', '70px');
  await sidebar.hover();
  await expect(sidebar).toHaveCSS('width', '220px');
  await page.mouse.move(800, 400);
  await expect(sidebar).toHaveCSS('width', '70px');
});

test('the theme follows the system until one is chosen', async ({ page, signInAs }) => {
  await signInAs('staff');
  await page.goto('/');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.getByRole('button', { name: 'Switch to light theme' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('the peso sign is drawn by our own font', async ({ page, context, signInAs }) => {
  await signInAs('admin');
  await page.goto('/');
  await page
    .getByText(/^₱/)
    .first()
    .evaluate((amount) => (amount.id = 'amount'));
  const browser = await context.newCDPSession(page);
  await browser.send('DOM.enable');
  await browser.send('CSS.enable');
  const { root } = await browser.send('DOM.getDocument');
  const { nodeId } = await browser.send('DOM.querySelector', { nodeId: root.nodeId, selector: '#amount' });
  const ownership = async () =>
    (await browser.send('CSS.getPlatformFontsForNode', { nodeId })).fonts.map((font) => font.isCustomFont);
  await expect.poll(async () => [...new Set(await ownership())]).toEqual([true]);
});

test.describe('in an agency with nothing due', () => {
  // On the hour, the shared app tells every admin of the deadlines that other tests left.
  test.use({ ownApp: 'with-admin' });

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`the shell passes axe in the ${colorScheme} theme, and fits a phone`, async ({ page, signInAs }) => {
      await page.emulateMedia({ colorScheme });
      await page.goto('/auth');
      await expect(page.getByLabel('Email')).toBeFocused();
      await expectAccessible(page);

      await signInAs('admin');
      await page.goto('/');
      await expect(page.getByRole('heading', { name: 'This month' })).toBeVisible();
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Notifications' }).click();
      await expect(page.getByText('No notifications')).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('button', { name: 'Notifications' })).toBeFocused();

      await page.setViewportSize(PHONE);
      await expectNoSidewaysScroll(page);
      await page.getByRole('button', { name: 'Open menu' }).click();
      await expect(page.getByText('Swipe left or tap outside to close')).toBeVisible();
      await expectAccessible(page);
      await page.getByRole('dialog').getByRole('link', { name: 'Clients' }).click();
      await expect(page).toHaveURL('/crm');
      await expect(page.getByRole('dialog')).toBeHidden();
    });
  }
});

test('the bell counts what is unread, and a notice opens its record', async ({ page, api, signInAs }) => {
  const { api: agent } = await signInAs('staff');
  const { id: clientId } = await agent.clients.create.mutate({ name: 'Kampana Lim' });
  const lines = [{ description: 'Flights', quantity: '1', unitPrice: 500_000 }];
  const quote = await agent.quotes.create.mutate({ clientId, title: 'Cebu', lines });
  const { bookingId } = await agent.quotes.accept.mutate({ id: quote.id });
  const invoice = await api.invoices.createFromBooking.mutate({ bookingId, dueDate: '2099-01-01' });
  await api.invoices.issue.mutate({ id: invoice.id });
  for (const part of ['first', 'second']) {
    const allocations = [{ invoiceId: invoice.id, amount: 100_000 }];
    await api.payments.record.mutate({
      clientId,
      amount: 100_000,
      method: 'cash',
      idempotencyKey: `${clientId}-${part}`,
      allocations,
    });
  }
  await expect.poll(() => agent.notifications.unreadCount.query()).toBe(2);

  await page.goto('/');
  await page.getByRole('button', { name: 'Notifications, 2 unread' }).click();
  const panel = page.getByRole('dialog', { name: 'Notifications' });
  await panel
    .getByRole('button', { name: /^Actions for/ })
    .first()
    .click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(panel.getByRole('listitem')).toHaveCount(1);
  await expectAccessible(page);
  await panel.getByRole('button', { name: /^Unread/ }).click();
  await expect(page).toHaveURL(`/bookings/${bookingId}`);
  await expect(page.getByRole('button', { name: 'Notifications', exact: true })).toBeVisible();
});
