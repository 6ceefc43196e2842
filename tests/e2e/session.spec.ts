import type { Page } from 'playwright/test';
import { expect, expectAccessible, test } from './support/index.ts';

const WARNING = 'You are about to be signed out';
const EXPIRED = 'You have been logged out due to inactivity.';

const call = (page: Page, name: string) => page.waitForResponse(`**/trpc/${name}`);

/** Returns once the page has begun to watch its session. */
async function open(page: Page, url: string) {
  await Promise.all([call(page, 'auth.draftKey'), call(page, 'auth.touch'), page.goto(url)]);
}

async function signInByForm(page: Page, { email, password }) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await Promise.all([call(page, 'auth.draftKey'), page.keyboard.press('Enter')]);
}

const stored = (page: Page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

test.describe(() => {
  test.use({ noticeSeen: false });

  test('the access notice comes once in 24 hours, to those who are signed in', async ({ page, signInAs }) => {
    const notice = page.getByRole('alertdialog', { name: 'Access notice' });
    const shownHoursAgo = (hours: number) =>
      page.evaluate(
        (ms) => localStorage.setItem('disclaimer_last_shown', String(Date.now() - ms)),
        hours * 3_600_000,
      );
    await page.goto('/');
    await expect(page.getByLabel('Email')).toBeFocused();
    await expect(notice).toBeHidden();

    await signInAs('staff');
    await page.goto('/');
    await expect(notice).toContainText(/team members only.*not be shared.*Unsecured networks.*legal penalty/);
    await expectAccessible(page);
    await notice.getByRole('button', { name: 'I understand' }).click();
    expect(await stored(page)).toContain('disclaimer_last_shown');

    const menu = page.getByRole('navigation', { name: 'Main' });
    await shownHoursAgo(23.9);
    await menu.getByRole('link', { name: 'Clients' }).click();
    await expect(page.getByRole('tab', { name: 'Quotes' })).toBeVisible();
    await expect(notice).toBeHidden();
    await shownHoursAgo(24);
    await menu.getByRole('link', { name: 'Dashboard' }).click();
    await expect(notice).toBeVisible();
  });
});

test('typing in any tab keeps the session, and 30 idle minutes end it in all of them', async ({
  page,
  context,
  signInAs,
}) => {
  const { api } = await signInAs('staff');
  await context.clock.install();
  const other = await context.newPage();
  await open(other, '/');
  await open(page, '/crm?action=create');

  for (const letter of 'Lu') {
    await context.clock.fastForward('20:00');
    const serverIsTold = page.waitForRequest(
      (request) => request.url().endsWith('auth.touch') && request.postDataJSON().idleMs < 5000,
    );
    await page.getByLabel('Name').press(letter);
    await serverIsTold;
  }
  await context.clock.fastForward('29:05');
  await expect(other.getByText(WARNING)).toBeVisible();
  await expect(page.getByText(WARNING)).toBeVisible();
  await expectAccessible(page);
  await page.mouse.move(300, 300);
  await expect(other.getByText(WARNING)).toBeHidden();

  await context.clock.fastForward('30:00');
  for (const tab of [page, other]) {
    await expect(tab).toHaveURL('/auth');
    await expect(tab.getByText('Session Expired')).toBeVisible();
    await expect(tab.getByText(EXPIRED)).toBeVisible();
  }
  expect((await api.auth.me.query()).user).toBeNull();
});

test('a laptop that slept is signed out on waking, and only the author gets the half-written form back', async ({
  page,
  api,
  signInAs,
}) => {
  const colleague = await signInAs('manager');
  const author = await signInAs('staff');
  const { id: clientId } = await api.clients.create.mutate({ name: 'Tulog Reyes' });
  const address = `/quotes/new?clientId=${clientId}`;
  const description = page.getByLabel('Description').first();
  await page.clock.install();
  await open(page, address);
  await page.getByLabel('Title').fill('Secret honeymoon');
  await description.fill('Overwater villa');

  // No timer fires during sleep, so the first thing that the page sees is the hand that wakes it.
  await page.clock.setSystemTime(Date.now() + 2 * 3_600_000);
  await page.mouse.move(300, 300);
  await expect(page.getByText(EXPIRED)).toBeVisible();
  expect(await stored(page)).toContain(author.user.id);
  expect((await stored(page)) + (await page.content())).not.toMatch(/honeymoon|686f6e65796d6f6f6e|Tulog/);

  await signInByForm(page, colleague);
  await expect(page).toHaveURL(address);
  await expect(description).toHaveValue('');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByText('You have been successfully signed out')).toBeVisible();

  await signInByForm(page, author);
  await page.goto(address);
  await expect(page.getByLabel('Title')).toHaveValue('Secret honeymoon');
  await expect(description).toHaveValue('Overwater villa');
  expect(await stored(page)).not.toContain(author.user.id);
  await page.getByRole('link', { name: 'Cancel' }).click();
  await expect(page.getByText('Discard your changes?')).toBeVisible();
});

test('a session that is ended from outside keeps an edit, without undoing a colleague’s', async ({
  page,
  context,
  api,
  signInAs,
}) => {
  const author = await signInAs('staff');
  const { id } = await api.clients.create.mutate({ name: 'Putol Santos' });
  const edit = page.getByRole('button', { name: 'Edit', exact: true });
  await open(page, `/clients/${id}`);
  await edit.click();
  await page.getByRole('textbox', { name: 'Company' }).fill('Santos Rice Mill');

  await author.api.auth.signOut.mutate();
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('Your session has ended.')).toBeVisible();
  await api.clients.update.mutate({ id, version: 1, email: 'putol@example.com' });

  await signInByForm(page, author);
  await expect(page.getByText('in the middle of “Edit client”')).toBeVisible();
  await edit.click();
  await page.getByRole('button', { name: 'Put it here' }).click();
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('Changes saved')).toBeVisible();
  expect(await api.clients.get.query({ id })).toMatchObject({
    company: 'Santos Rice Mill',
    email: 'putol@example.com',
  });

  const other = await context.newPage();
  await open(other, '/');
  await other.getByRole('button', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/auth');
  await expect(page.getByText('You have been successfully signed out')).toBeVisible();
  expect((await stored(page)) + (await page.content())).not.toContain('Santos');
});
