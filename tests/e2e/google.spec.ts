import { GOOGLE_CLIENT, startGoogle } from '#tests/fakes/google.ts';
import { fakeGmail } from '#tests/fakes/google-mail.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const ANA = 'ana@example.com';
const gmail = fakeGmail();

const withGoogle = test.extend<{ google: Awaited<ReturnType<typeof startGoogle>> }>({
  async google({}, use) {
    const google = await startGoogle(gmail);
    await use(google);
    await google.close();
  },
  appSettings: ({ google }, use) => use({ GOOGLE_API_ROOT: google.url }),
});
withGoogle.use({ ownApp: 'with-admin' });

withGoogle(
  'Google is set up, and Gmail connected through the popup',
  async ({ page, api, signInAs, google }) => {
    await api.clients.create.mutate({ name: 'Luz Abad', email: 'luz@example.com' });
    gmail.put(ANA, { from: 'luz@example.com', subject: 'Osaka in April' });
    await signInAs('admin');
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const row = page.getByRole('group', { name: ANA });

    async function consent(button: string, choice: string) {
      const opening = page.waitForEvent('popup');
      await row.getByRole('button', { name: button, exact: true }).click();
      const popup = await opening;
      await Promise.all([
        popup.waitForEvent('close'),
        popup.getByRole('link', { name: choice }).click({ noWaitAfter: true }),
      ]);
    }

    await page.goto('/tools-settings?tab=settings&subtab=google');
    await press('Set up Google');
    await page.getByLabel('Client ID').fill(GOOGLE_CLIENT.clientId);
    await page.getByLabel('Client secret').fill(GOOGLE_CLIENT.clientSecret);
    await press('Save');
    await expect(page.getByText('Configured', { exact: true })).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Connect yours' }).click();
    await expect(page.getByRole('button', { name: 'Add an address' })).toBeInViewport();
    await press('Add an address');
    await page.getByLabel('Address', { exact: true }).fill(ANA);
    await press('Add address');
    await consent('Connect', 'Deny');
    await expect(page.getByText('OAuth error occurred')).toBeVisible();
    await consent('Connect', 'Allow');
    await expect(page.getByText('Gmail connected successfully')).toBeVisible();
    await expect
      .poll(async () => JSON.stringify(await api.emails.list.query({})))
      .toContain('Osaka in April');

    google.revoke(ANA);
    await press('Check now');
    await expect(row.getByText('Access ended')).toBeVisible();
    await row.scrollIntoViewIfNeeded();
    await expectAccessible(page);
    await consent('Reconnect', 'Allow');
    await expect(row.getByText('Connected', { exact: true })).toBeVisible();
    await page.mouse.move(0, 0);
    await expect(page.getByText('Checking for new mail')).toBeHidden();
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: 'dark' });
    await row.scrollIntoViewIfNeeded();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    for (const [path, error, message] of [
      ['/oauth-callback#access_token=planted&state=oauth_callback', 'missing_token', 'No code received'],
      ['/oauth-callback?code=x&state=gmail_alias', 'missing_alias_id', 'Alias ID not found'],
      [
        '/oauth/callback#error=admin_policy_enforced&error_description=Blocked',
        'admin_policy_enforced',
        'Blocked',
      ],
    ] as const) {
      await page.goto(path);
      await expect(page.getByRole('alert')).toHaveText(message);
      expect(page.url()).toMatch(/callback$/);
      const stored = await page.evaluate(() => localStorage.getItem('google_oauth_result'));
      expect(JSON.parse(stored!)).toEqual({ type: 'oauth_error', error, message });
    }
    await expectAccessible(page);
  },
);
