import { readArchive } from '#server/platform/backup/read-archive.ts';
import { FIRST_RELEASE } from '#tests/backups/releases/index.ts';
import { signIn } from '#tests/servers/support/api.ts';
import { install } from '#tests/servers/support/installation.ts';
import { makeInvoice } from '#tests/support/sales.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test as base } from './support/index.ts';

const test = base.extend({
  async app({}, use) {
    const restored = await install({ SECRET_KEY: FIRST_RELEASE.key });
    try {
      expect(await restored.run(['restore', FIRST_RELEASE.file]).ended).toMatchObject({ code: 0 });
      await restored.start();
      await use(restored);
    } finally {
      await restored.remove();
    }
  },
});

test('after a restore, an admin raises a number, resumes, backs up and downloads', async ({
  app,
  context,
  page,
}) => {
  const { api, cookies } = await signIn(app.url, FIRST_RELEASE.admin);
  await context.addCookies([...cookies].map(([name, value]) => ({ name, value, url: app.url })));
  await page.goto('/crm');
  await page.getByRole('link', { name: 'Check the numbers and resume' }).click();
  await expect(
    page.getByText('No backup yet').or(page.getByRole('table', { name: 'Backups' })),
  ).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Check numbers' }).click();
  await page
    .getByLabel(/^Invoices/)
    .first()
    .fill('41');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save numbers' }).click();
  await page.getByRole('button', { name: 'Resume', exact: true }).click();
  await page.getByRole('button', { name: 'Resume sending' }).click();
  await expect(page.getByText('sending is paused')).toBeHidden();
  expect((await makeInvoice(api)).number).toMatch(/-0042$/);

  await page.getByRole('button', { name: 'Back up now' }).click();
  const downloading = page.waitForEvent('download');
  await page
    .getByRole('row', { name: /On request/ })
    .getByRole('link', { name: /^Download/ })
    .click();
  const { summary } = await readArchive(await (await downloading).path());
  expect(summary).toMatchObject({ files: 2, rows: { Invoice: 2 } });

  // Clears the toasts, whose text loses contrast as they fade.
  await page.reload();
  await expect(page.getByRole('table', { name: 'Backups' })).toBeVisible();
  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
