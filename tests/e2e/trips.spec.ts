import { addDays, formatDay, manilaDay } from '../../shared/days.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

const START = addDays(manilaDay(new Date()), 90);
const day = (offset: number) => addDays(START, offset);
const printed = (offset: number) =>
  `${day(offset).slice(8)}${formatDay(day(offset)).slice(0, 3).toUpperCase()}`;

test('an agent plans five days from pasted flights, moves them by a week, and tasks and calendar follow', async ({
  page,
  api,
  signInAs,
}) => {
  await api.clientLinks.updateSettings.mutate({ enabled: true, version: 1 });
  await signInAs('staff');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const dayOf = (number: number) => page.getByRole('region', { name: `Day ${number}` });

  await page.goto('/trips');
  await button('New trip').first().click();
  await dialog.getByLabel('Name').fill('Tokyo with the Abads');
  await dialog.getByLabel('Destination').fill('Tokyo');
  await dialog.getByLabel('First day').fill(START);
  await button('Create trip').click();

  await button('Paste flights').click();
  await dialog
    .getByLabel('Display')
    .fill(`1  PR 428 Y ${printed(0)} MNLNRT HK2  0645 1210\n2  PR 427 Y ${printed(4)} NRTMNL HK2  1340 1730`);
  await button('Add 2 flights').click();
  await expect(dayOf(1)).toContainText('Arrives 12:10 Tokyo time · 4h 25m');
  await expect(dayOf(5)).toContainText('PR427');
  await expect(page.getByText('4 nights have no stay.')).toBeVisible();

  await dayOf(1).getByRole('button', { name: 'Add a stay' }).click();
  await dialog.getByLabel('Title').fill('Hotel Sakura');
  await dialog.getByLabel('Check-in time').fill('3pm');
  await dialog.getByLabel('Staff note').fill('Net rate agreed');
  await expectAccessible(page);
  await button('Add to the trip').click();
  await expect(dayOf(4)).toContainText('Night at Hotel Sakura');
  await expect(dayOf(1)).toContainText('15:00 Tokyo time');

  const tripId = new URL(page.url()).pathname.split('/').at(-1) ?? '';
  const add = (item) => api.trips.addItem.mutate({ tripId, kind: 'activity', day: day(1), ...item });
  await add({ title: 'Asakusa walk', time: '09:00', endTime: '12:30', place: 'Kaminarimon Gate' });
  await add({ title: 'Sushi lunch', kind: 'meal', time: '12:00' });
  const checklist = await api.checklists.create.mutate({
    name: 'Japan papers',
    scope: 'none',
    items: [{ title: 'Lodge the visa', days: 45 }],
  });
  await api.checklists.add.mutate({ checklistId: checklist.id, tripId });
  await page.reload();
  await expect(dayOf(2)).toContainText('Overlaps with Sushi lunch');
  await expectAccessible(page);

  await button('Reorder Sushi lunch').press('Space');
  await expect(page.getByText(/You have lifted an item/)).toBeAttached();
  await page.keyboard.press('ArrowUp');
  await expect(page.getByText(/You have moved the item/)).toBeAttached();
  await page.keyboard.press('Space');
  await expect(dayOf(2)).toContainText(/^Day 2.*AddSushi lunch/);
  await button('Actions for Asakusa walk').click();
  await page.getByRole('menuitem', { name: 'Move down' }).click();
  await expect(dayOf(3)).toContainText('Asakusa walk');
  await expect(page.getByText('Overlaps with')).toHaveCount(0);
  // Near the window's edge, a drag would scroll the page.
  await dayOf(3).evaluate((section) => section.scrollIntoView({ block: 'center' }));
  await button('Reorder Sushi lunch').hover();
  await page.mouse.down();
  const target = await button('Reorder Asakusa walk').boundingBox();
  await page.mouse.move(target.x, target.y + 20, { steps: 8 });
  await expect(page.getByText(`to list ${day(2)}`)).toBeAttached();
  await page.mouse.up();
  await expect(dayOf(3)).toContainText('Sushi lunch');

  await page.getByRole('tab', { name: 'Tasks' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(formatDay(day(-45)));
  await button('Move trip').click();
  await dialog.getByLabel('First day').fill(day(7));
  await page.keyboard.press('Enter');
  await expect(page.getByText(`${formatDay(day(7))} – ${formatDay(day(11))}`)).toBeVisible();
  await expect(page.getByRole('tabpanel')).toContainText(formatDay(day(-38)));

  const onCalendar = page.locator('.calendar-entry', { hasText: 'Tokyo with the Abads' });
  await page.goto(`/operations?tab=calendar&view=agenda&date=${day(-6)}`);
  // Of the fourteen days shown, only the last is still part of the trip.
  await expect(onCalendar).toHaveCount(1);
  await page.goto('/trips');
  await expect(page.getByRole('row', { name: /Tokyo with the Abads/ })).toContainText(formatDay(day(7)));
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  const { url } = await api.trips.makeLink.mutate({ id: tripId });
  for (const path of [`/trips/${tripId}`, new URL(url).pathname]) {
    await page.goto(path);
    await expect(page.getByText('Arrives 17:30 Manila time')).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
  await expect(page.getByText('Net rate agreed')).toHaveCount(0);
});
