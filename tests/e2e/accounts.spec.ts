import type { Page } from 'playwright/test';
import { codeAt } from '#tests/accounts/authenticator.ts';
import { ADMIN } from '#tests/servers/support/api.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';
import { withMail } from './support/mail.ts';

const PASSWORD = 'a password of my own';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

test('from an invitation, through sign-up and two-step set-up, to signing in with a code', async ({
  page,
  signInAs,
}) => {
  const email = 'luz.invited@agency.test';
  await signInAs('admin');
  await page.goto('/admin?tab=users');
  await page.getByRole('button', { name: /^Invite/ }).click();
  await page.getByRole('dialog').getByLabel('Email').fill(email);
  await expectAccessible(page);
  await press(page, 'Invite');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(page, 'Close');
  await expect(page.getByRole('group', { name: email })).toContainText('Staff');

  await page.context().clearCookies();
  await page.goto(link);
  await page.getByLabel('First name').fill('Luz');
  await page.getByLabel('Last name').fill('Abad');
  await page.getByLabel('Password').fill(PASSWORD);
  await expectAccessible(page);
  await press(page, 'Create account');
  await expect(page.getByText('Account Created')).toBeVisible();

  await page.goto('/profile');
  await page.getByLabel('First name').fill('Luzviminda');
  await press(page, 'Save name');
  const photo = { name: 'me.png', mimeType: 'image/png', buffer: await page.screenshot() };
  await page.locator('input[type=file]').setInputFiles(photo);
  await expect(page.getByRole('link', { name: /Luzviminda Abad/ }).locator('img')).toHaveJSProperty(
    'naturalWidth',
    256,
  );

  await press(page, 'Set up');
  await page.getByLabel('Current password').fill(PASSWORD);
  await press(page, 'Continue');
  const secret = (await page.getByRole('code').innerText()).replaceAll(' ', '');
  await expect(page.getByLabel('Code', { exact: true })).toBeFocused();
  await expectAccessible(page);
  await page.getByLabel('Code', { exact: true }).fill(codeAt(secret, Date.now()));
  await press(page, 'Turn on');
  await expect(page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem')).toHaveCount(10);
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);

  await page.context().clearCookies();
  await page.reload();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Sign in');
  // The present code was spent on the set-up, so this is the app's next one.
  await page.getByLabel('Code').fill(codeAt(secret, Date.now() + 30_000));
  await expectAccessible(page);
  await press(page, 'Sign in');
  await expect(page.getByRole('group', { name: 'Two-step sign-in' })).toContainText('10 recovery codes left');
});

withMail('a forgotten password is recovered, and the address changed, by email', async ({ page, smtp }) => {
  async function linkTo(path: string) {
    const find = () =>
      smtp.inbox.flatMap(({ text }) => text?.match(/http\S+/) ?? []).find((url) => url.includes(path));
    await expect.poll(find).toBeTruthy();
    return find()!;
  }

  await page.goto('/auth');
  await page.getByLabel('Email').fill(ADMIN.email);
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await press(page, 'Send the link');
  await expect(page.getByText('a link is on its way')).toBeVisible();
  await expectAccessible(page);

  await page.goto(await linkTo('/reset-password#'));
  await page.getByLabel('New password').fill(PASSWORD);
  await expectAccessible(page);
  await press(page, 'Change password');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await press(page, 'Sign in');
  await expect(page).toHaveURL('/');
  await page.goto(await linkTo('/reset-password#'));
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();

  await page.goto('/profile');
  await press(page, 'Change email');
  await page.getByLabel('New email').fill('new@agency.test');
  await page.getByLabel('Current password').fill(PASSWORD);
  await press(page, 'Send the link');
  await page.goto(await linkTo('/confirm-email#'));
  await expect(page.getByText('sign in as new@agency.test')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Use this address');
  await expect(page.getByRole('group', { name: 'Email' })).toContainText('new@agency.test');
});
