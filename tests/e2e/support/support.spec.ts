import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './index.ts';

test('an uncaught error and a policy violation are both noticed', async ({ page, pageFaults }) => {
  await page.goto('/');
  await page.evaluate(() => {
    setTimeout(() => {
      throw new Error('On purpose');
    });
    document.head.append(Object.assign(document.createElement('style'), { textContent: 'p { color: red }' }));
  });
  await expect
    .poll(() => pageFaults.toSorted())
    .toEqual([expect.stringContaining('Policy style-src'), expect.stringContaining('On purpose')]);
  pageFaults.length = 0;
});

test('the accessibility and width checks fail on a bad page', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.setContent('<main style="overflow: auto"><input style="width: 900px"></main>');
  await expect(expectAccessible(page)).rejects.toThrow('label');
  await expect(expectNoSidewaysScroll(page)).rejects.toThrow('main needs');
});

test('the page is signed in as the role that was asked for', async ({ page, signInAs }) => {
  const { email } = await signInAs('guest');
  const reply = await page.request.get('/trpc/auth.me');
  expect(await reply.text()).toContain(email);
});

test.describe('an empty app', () => {
  test.use({ ownApp: 'empty' });

  test('prints a new set-up link at each start', async ({ app }) => {
    const first = await app.setUpLink();
    expect(first).toContain(`${app.url}/setup#`);
    await app.restart();
    expect(await app.setUpLink()).not.toBe(first);
  });
});
