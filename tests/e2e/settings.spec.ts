import type { Page } from 'playwright/test';
import { SMTP_LOGIN, startSmtp } from '#tests/fakes/smtp.ts';
import { png } from '#tests/storage/images.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const fill = (page: Page, label: string, text: string) => page.getByLabel(label, { exact: true }).fill(text);
const LOGO = 'img[src^="/files/logo/"]';

test('an admin describes the agency and sets up mail; staff only read', async ({
  page,
  api,
  context,
  signInAs,
}) => {
  const smtp = await startSmtp();
  await signInAs('admin');
  await page.goto('/settings');

  await test.step('details, against a second editor', async () => {
    await fill(page, 'Agency name', 'Biyahe Tours');
    await fill(page, 'TIN', '123456789000');
    await api.settings.updateAgency.mutate({ version: 1, name: 'Lakbay', phone: '8123 4567' });
    await press(page, 'Save changes');
    await expect(page.getByLabel('Phone')).toHaveValue('8123 4567');
    await press(page, 'Save over their version');
    await expect(page.getByTitle('Biyahe Tours')).toBeVisible();
  });

  await test.step('the logo', async () => {
    const choose = (buffer: Buffer) =>
      page.locator('input[type=file]').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
    await choose(Buffer.from('not a picture'));
    await expect(page.getByText('not a whole PNG')).toBeVisible();
    await choose(png(120, 80));
    await expect(page.getByAltText('The agency’s logo')).toHaveJSProperty('naturalWidth', 120);
    await expect(page.locator(LOGO)).toHaveCount(2);
    await expectAccessible(page);
  });

  await test.step('mail, a refused test and its resending', async () => {
    await page.getByRole('tab', { name: 'Mail' }).click();
    await expect(page.getByText('Not configured')).toBeVisible();
    await press(page, 'Set up mail');
    await fill(page, 'Server', '127.0.0.1');
    await fill(page, 'Port', String(smtp.port));
    await fill(page, 'User name', SMTP_LOGIN.username);
    await fill(page, 'Password', SMTP_LOGIN.password);
    await fill(page, 'Send from', 'hello@example.com');
    await press(page, 'Save');

    smtp.behave({ afterBody: () => '554 Sender not allowed' });
    await press(page, 'Send a test');
    await press(page, 'Send');
    await expect(page.getByRole('row', { name: /Failed.*Sender not allowed/ })).toBeVisible();
    await expectAccessible(page);

    smtp.behave({});
    await page.setViewportSize(PHONE);
    await expect(page.getByRole('list', { name: 'emails' })).toBeVisible();
    await expectNoSidewaysScroll(page);
    await page.getByRole('link', { name: 'A test from Lakbay' }).click();
    await press(page, 'Resend');
    await expect(page.getByRole('dialog').getByText('Sent')).toHaveCount(2);
    expect(smtp.inbox).toMatchObject([{ from: { name: 'Biyahe Tours' } }]);
    await smtp.close();
  });

  await test.step('staff, and a visitor', async () => {
    await signInAs('staff');
    await page.goto('/tools-settings?tab=settings&subtab=mail');
    await expect(page.getByText('123-456-789-000')).toBeVisible();
    await expect(page.getByRole('tab', { name: 'Mail' })).toHaveCount(0);
    await expect(page.getByRole('button', { name: /Save|logo/ })).toHaveCount(0);
    await expectNoSidewaysScroll(page);

    await context.clearCookies();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Biyahe Tours' })).toBeVisible();
    await expect(page.locator(LOGO)).toHaveJSProperty('naturalWidth', 120);
  });
});
