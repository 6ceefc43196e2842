import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright/test';
import { sendContract } from '#tests/contracts/contracts.ts';
import { watchForFaults } from './support/checks.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last();

/** The staff app's own chunk, which every staff screen needs, and the chunks that it loads on demand. */
async function staffChunks() {
  const manifest = JSON.parse(await readFile('dist/web/.vite/manifest.json', 'utf8'));
  const chunks = Object.values(manifest);
  const app = chunks.find(({ name }) => name === 'staff-app');
  return [app, ...app.dynamicImports.map((key) => manifest[key])].map(({ file }) => `/${file}`);
}

test('from an enquiry through a two-option quote to a signature on a phone', async ({
  page,
  api,
  browser,
  signInAs,
}) => {
  const client = await api.clients.create.mutate({ name: 'José Ibañez' });
  const trip = { destination: 'Batanes', startDate: '2099-04-10', endDate: '2099-04-14' };
  const enquiry = await api.enquiries.create.mutate({ clientId: client.id, ...trip });
  await signInAs('staff');

  await test.step('quote two options', async () => {
    await page.goto(`/enquiries/${enquiry.id}`);
    await page.getByRole('link', { name: 'Write a quote' }).first().click();
    await page.getByLabel('Description').first().fill('Homestay and island tour');
    await page.getByLabel('Qty').first().fill('1');
    await page.getByLabel('Price', { exact: true }).first().fill('32,000');
    await button(page, 'Copy as another option').click();
    await page.getByLabel('Name of option 2').fill('Cliff lodge');
    const second = page.getByRole('group', { name: 'Option 2' });
    await second.getByLabel('Description').first().fill('Cliff lodge and island tour');
    await second.getByLabel('Price', { exact: true }).first().fill('48,500');
    await button(page, 'Save quote').click();
  });

  const signUrl = await test.step('make the contract for the second, and copy its link', async () => {
    await page.getByRole('link', { name: 'New contract' }).click();
    const preview = page.getByRole('region', { name: 'Preview' });
    await expect(preview.getByRole('status')).toContainText('{{price.total}} (Total price)');
    await page.getByLabel('Option', { exact: true }).selectOption('Cliff lodge · ₱48,500.00');
    await expect(preview).toContainText('The total price is ₱48,500.00');
    await expectAccessible(page);
    await button(page, 'Save draft').click();
    await button(page, 'Copy signing link').click();
    await button(page, 'Make the link').click();
    await expect(page.getByText('Clients cannot open links yet')).toBeVisible();
    const url = await page.getByLabel('Link', { exact: true }).inputValue();
    // As on plain http, where browsers have no clipboard API.
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await button(page, 'Copy link').click();
    await expect(page.getByText('Link copied')).toBeVisible();
    return url;
  });

  await test.step('read, draw and download, signed out', async () => {
    const context = await browser.newContext({ viewport: PHONE, colorScheme: 'dark', hasTouch: true });
    const faults = await watchForFaults(context);
    const phone = await context.newPage();
    const requests = [];
    phone.on('request', (request) => requests.push(request));
    await phone.goto(signUrl);
    await expect(phone.getByText('Cliff lodge and island tour')).toBeVisible();
    await phone.getByLabel('Your full name').fill('José Ibañez');
    await button(phone, 'Draw it').tap();
    await button(phone, 'Sign contract').tap();
    await expect(phone.getByText('Draw your signature')).toBeVisible();
    await expect(phone.getByText('Tick the box to agree')).toBeVisible();

    const pad = phone.getByRole('img', { name: 'Signature pad' });
    await pad.scrollIntoViewIfNeeded();
    const { x, y } = await pad.boundingBox();
    const finger = await context.newCDPSession(phone);
    for (let step = 0; step <= 40; step++) {
      const touchPoints = [
        { x: x + 40 + step * 6 + 14 * Math.cos(step * 0.6), y: y + 65 + 35 * Math.sin(step * 0.6) },
      ];
      await finger.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await phone.getByText('I have read this contract').click();
    await expectNoSidewaysScroll(phone);
    await expectAccessible(phone);
    await button(phone, 'Sign contract').click();
    await expect(phone.getByRole('heading', { name: 'Signed. Thank you!' })).toBeInViewport();

    const downloading = phone.waitForEvent('download');
    await phone.getByRole('link', { name: 'Download your copy' }).click();
    const copy = await readFile(await (await downloading).path());
    const [{ id }] = (await api.contracts.list.query({ clientId: client.id })).items;
    expect(copy.equals(await (await page.request.get(`/pdf/contracts/${id}`)).body())).toBe(true);

    const staff = await staffChunks();
    expect(staff.length).toBeGreaterThan(20);
    expect(
      requests.map((request) => new URL(request.url()).pathname).filter((path) => staff.includes(path)),
    ).toEqual([]);
    expect(requests.filter((request) => request.headers().referer?.includes('contract-sign'))).toEqual([]);
    expect(faults).toEqual([]);
    await context.close();
  });

  await page.reload();
  await expect(page.getByRole('img', { name: 'Signature of José Ibañez' })).toBeVisible();
  await expectAccessible(page);
  expect((await api.enquiries.get.query({ id: enquiry.id })).stage).toBe('contract_sent');
});

test('a template takes a field and is saved; a client declines, and the link goes dead', async ({
  page,
  api,
  signInAs,
}) => {
  await signInAs('manager');
  await page.goto('/templates');
  await page.getByRole('link', { name: 'New template' }).click();
  await page.getByLabel('Name').fill('Visa assistance');
  await page.getByLabel('Text', { exact: true }).fill('We lodge the visa of ');
  await page.getByLabel('Insert a field').selectOption('Client’s name');
  await expect(page.getByRole('region', { name: 'Preview' })).toHaveText(
    'We lodge the visa of Juan dela Cruz',
  );
  await button(page, 'Save template').click();
  await expect(page.getByRole('link', { name: 'Visa assistance' })).toBeVisible();
  await expectAccessible(page);

  const { id: clientId } = await api.clients.create.mutate({ name: 'Ayaw Santos' });
  const { token } = await sendContract(api, { clientId });
  await page.setViewportSize(PHONE);
  await page.goto(`/contract-sign/${token}`);
  await page.getByLabel('Your full name').fill('Ayaw Santos');
  await expectAccessible(page);
  await button(page, 'I do not want to sign').click();
  await page.getByLabel('Why are you declining?').fill('The dates moved');
  await button(page, 'Decline contract').click();
  await expect(page.getByRole('heading', { name: 'You declined this contract' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'This link is not available' })).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/Ayaw|CON-|Japan/);
});
