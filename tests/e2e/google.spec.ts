import { GOOGLE_CLIENT, startGoogle } from '#tests/fakes/google.ts';
import { fakeGmail } from '#tests/fakes/google-mail.ts';
import { startService } from '#tests/fakes/http.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const ANA = 'ana@example.com';
const gmail = fakeGmail();

const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="160">
  <rect width="600" height="160" fill="#9bd"/><circle cx="480" cy="60" r="36" fill="#fc4"/></svg>`;

const letter = (site: string) => `<table width="600" bgcolor="#f4f0e8" cellpadding="12"><tr><td>
  <h2 style="color:#803">Cherry blossoms</h2><p>Is this the hotel that you meant?</p>
  <img src="${site}/garden.svg" alt="The garden" width="600" onload="document.title='ran'">
  <p><a href="${site}/hotel">See the hotel</a></p><script>document.title='ran'</script></td></tr></table>`;

const withGoogle = test.extend<{
  google: Awaited<ReturnType<typeof startGoogle>>;
  site: Awaited<ReturnType<typeof startService>>;
}>({
  async site({}, use) {
    const site = await startService(() => ({
      status: 200,
      text: PICTURE,
      headers: { 'content-type': 'image/svg+xml' },
    }));
    await use(site);
    await site.close();
  },
  async google({}, use) {
    const google = await startGoogle(gmail);
    await use(google);
    await google.close();
  },
  appSettings: ({ google }, use) => use({ GOOGLE_API_ROOT: google.url }),
});
withGoogle.use({ ownApp: 'with-admin' });

withGoogle(
  'Google is set up, Gmail connected through the popup, and a received picture loaded only when asked for',
  async ({ page, api, signInAs, google, site }) => {
    await api.clients.create.mutate({ name: 'Luz Abad', email: 'luz@example.com' });
    gmail.put(ANA, {
      from: 'luz@example.com',
      subject: 'Osaka in April',
      headers: { 'Content-Type': 'text/html' },
      text: letter(site.url),
    });
    const admin = await signInAs('admin');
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

    // Or the first sync would be the one to find that access has ended.
    await expect.poll(async () => (await admin.api.gmail.aliases.query())[0].sync?.syncedAt).toBeTruthy();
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

    const [received] = (await api.emails.folder.query({ folder: 'inbox' })).items;
    await page.goto(`/emails/${received!.id}`);
    const frame = page.frameLocator('iframe');
    await expect(frame.getByText('Is this the hotel that you meant?')).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    expect(site.calls).toEqual([]);
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.emulateMedia({ colorScheme: 'light' });
    await press('Show pictures');
    await expect(frame.getByRole('img', { name: 'The garden' })).toHaveJSProperty('naturalWidth', 600);
    await expect.poll(async () => (await page.locator('iframe').boundingBox())?.height).toBeGreaterThan(250);
    await expect(frame.locator('title')).toHaveJSProperty('text', 'Email');
    expect(site.calls.map(({ path, headers }) => [path, headers.referer])).toEqual([
      ['/garden.svg', undefined],
    ]);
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
