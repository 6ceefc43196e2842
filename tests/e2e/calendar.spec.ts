import { fakeCalendar } from '../fakes/google-calendar.ts';
import { startGoogle } from '../fakes/google.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test as base } from './support/index.ts';

const calendar = fakeCalendar();
const test = base.extend<{ google: Awaited<ReturnType<typeof startGoogle>> }>({
  async google({}, use) {
    const google = await startGoogle(calendar);
    await use(google);
    await google.close();
  },
  appSettings: ({ google }, use) => use(google.settings),
});

test.use({ ownApp: 'with-admin', timezoneId: 'America/Los_Angeles' });

test('an agent in Los Angeles keeps a calendar in Manila time', async ({ page, api, signInAs }) => {
  const trip = await api.trips.create.mutate({
    name: 'Bohol with the Abads',
    startDate: '2027-03-17',
    endDate: '2027-03-20',
  });
  const task = await api.tasks.create.mutate({ title: 'Call the resort', dueDate: '2027-03-03' });
  await api.clients.create.mutate({ name: 'Luz Abad', birthday: '--03-05' });
  await api.calendar.create.mutate({ title: 'Travel fair', startDate: '2027-03-12', status: 'tentative' });
  await signInAs('manager');
  await page.goto('/operations?tab=calendar&date=2027-03-01');
  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const cell = (day: string) => page.locator(`[role=cell][data-date="2027-03-${day}"]`);
  const briefings = page.getByRole('button', { name: /Briefing/ });

  await press('New event');
  await dialog.getByLabel('Title').fill('Briefing');
  await dialog.getByLabel('Start time').fill('7');
  await dialog.getByLabel('Repeat', { exact: true }).selectOption('Weekly');
  await dialog.getByLabel('Repeat until').fill('Mar 29 2027');
  await expectAccessible(page);
  await press('Save');
  await expect(briefings).toHaveCount(5);
  await expect(cell('01')).toContainText('07:00');

  await briefings.nth(2).click();
  await press('Delete');
  await press('Only this one');
  await expect(briefings).toHaveCount(4);

  await briefings.nth(1).hover();
  await page.mouse.down();
  const target = (await cell('09').boundingBox())!;
  await page.mouse.move(target.x + target.width / 2, target.y + target.height / 2, { steps: 5 });
  await page.mouse.up();
  await press('Only this one');
  await expect(page.getByText('Moved to Mar 09, 2027')).toBeVisible();
  await expect(cell('09')).toContainText('07:00');

  for (const [name, day] of [
    [/Bohol/, 'Mar 18 2027'],
    [/Call the resort/, 'Mar 4 2027'],
  ] as const) {
    await page.getByRole('button', { name }).first().press('Enter');
    await press('Move');
    await dialog.getByLabel('New date').fill(day);
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
  }
  expect(await api.trips.get.query({ id: trip.id })).toMatchObject({ endDate: '2027-03-21' });
  expect(await api.tasks.get.query({ id: task.id })).toMatchObject({ dueDate: '2027-03-04' });
  await expectAccessible(page);

  await press('Week');
  await expect(page.getByRole('heading', { name: 'Feb 28 – Mar 06, 2027' })).toBeVisible();
  await expect(page.getByText('Luz Abad’s birthday')).toBeVisible();
  await expectAccessible(page);
  await press('Birthdays');
  await expect(page.getByText('Luz Abad’s birthday')).toBeHidden();

  await briefings.click();
  await dialog.getByRole('link', { name: 'Open' }).click();
  await expect(page.getByText('Every week, until Mar 29, 2027')).toBeVisible();
  await press('Edit');
  await press('All of them');
  await dialog.getByLabel('Location').fill('Makati office');
  await press('Save');
  await expect(page.getByRole('definition').filter({ hasText: 'Makati office' })).toBeVisible();

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/operations?tab=calendar&date=2027-03-01');
  await expect(page.getByRole('button', { name: 'Agenda' })).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('Travel fair (tentative)')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByText('Eid’l Fitr (expected)').click();
  await press('Edit holidays');
  await dialog.getByLabel('Name 4', { exact: true }).fill('Eid’l Fitr');
  await expectAccessible(page);
  await press('Save');
  await expect(page.getByText('Eid’l Fitr', { exact: true })).toBeVisible();
});

test('an agent connects Google Calendar, and is told when to reconnect', async ({
  page,
  signInAs,
  google,
}) => {
  const { api } = await signInAs('staff');
  const there = calendar.of('agent@example.com');
  const times = {
    start: { dateTime: '2099-03-02T09:00:00+08:00' },
    end: { dateTime: '2099-03-02T10:30:00+08:00' },
  };
  there.add({ summary: 'Dentist', location: 'Makati', description: 'Bring the X-ray.', ...times });
  await api.calendar.create.mutate({ title: 'Travel fair', startDate: '2099-03-02' });
  const dialog = page.getByRole('dialog');
  await page.goto('/operations?tab=calendar&view=day&date=2099-03-02&action=google');

  const popup = page.waitForEvent('popup');
  await dialog.getByRole('button', { name: 'Connect', exact: true }).click();
  await (await popup).getByRole('link', { name: 'Allow' }).click();
  await expect(dialog.getByText(/^Synced/)).toBeVisible();
  expect(there.events().map(({ summary }) => summary)).toEqual(['Dentist', 'Travel fair']);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('button', { name: /Dentist/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /Dentist/ }).click();
  await dialog.getByRole('link', { name: 'Open' }).click();
  await expect(page.getByText('Only you')).toBeVisible();
  await expectAccessible(page);

  google.revoke('agent@example.com');
  await api.googleCalendar.syncNow.mutate();
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/operations?tab=calendar&view=week&date=2099-03-02');
  const reconnect = page.getByRole('button', { name: 'Reconnect Google' });
  await expect(reconnect).toBeVisible({ timeout: 20_000 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await reconnect.click();
  await expect(dialog.getByRole('button', { name: 'Reconnect', exact: true })).toBeVisible();
  await expectAccessible(page);
});
