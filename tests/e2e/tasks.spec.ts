import { addDays, manilaDay } from '#shared/days.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test('an agent works through her tasks, and a confirmed booking brings its checklist', async ({
  page,
  signInAs,
}) => {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const lane = (name: string) => page.getByRole('group', { name, exact: true });
  const { api } = await signInAs('staff');
  const today = manilaDay(new Date());
  const { id: clientId } = await api.clients.create.mutate({ name: 'Teodora Lacsamana' });
  const dates = { startDate: addDays(today, 45), endDate: addDays(today, 50) };
  const lines = [{ description: 'Five nights', quantity: '1', unitPrice: 9_000_000 }];
  const quote = await api.quotes.create.mutate({ clientId, title: 'Hokkaido', lines, ...dates });
  const { bookingId } = await api.quotes.accept.mutate({ id: quote.id });
  await api.bookings.confirm.mutate({ id: bookingId });
  await api.tasks.create.mutate({
    title: 'Count the petty cash',
    dueDate: addDays(today, -2),
    repeat: 'monthly',
  });
  await expect.poll(async () => (await api.tasks.list.query({ bookingId })).total).toBe(10);

  await page.goto('/tasks');
  await page.getByLabel('Add a task').fill('Ring the ryokan !urgent');
  await page.keyboard.press('Enter');
  const todays = page.getByRole('list', { name: 'Today' });
  await expect(todays.getByRole('listitem')).toContainText([/Ring the ryokan.*Urgent/, /passports/, /visa/]);
  await expectAccessible(page);

  await button(/^Overdue/).click();
  await page.getByLabel('Done: Count the petty cash').dblclick();
  await expect(page.getByText('The next one is due')).toBeVisible();
  await expect(page.getByText('Nothing is overdue')).toBeVisible();
  await button('Undo').click();
  await expect(page.getByRole('list', { name: 'Overdue' })).toContainText('2 days late');

  await button('Board').click();
  const visa = page.getByRole('link', { name: 'File visa applications' });
  await page.getByRole('link', { name: 'Ring the ryokan' }).dragTo(lane('Completed'));
  await expect(lane('Completed')).toContainText('Ring the ryokan');
  await visa.focus();
  for (const key of ['Space', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(lane('In progress').getByRole('link', { name: 'File visa applications' })).toBeFocused();
  await expect(page.getByText('moved to In progress')).toBeVisible();
  await expectAccessible(page);

  await visa.click();
  await button('Edit').click();
  await page.getByRole('dialog').getByLabel('Due').fill(addDays(today, 3));
  await button('Save changes').click();
  await expect(page.getByText('Its due date was set by hand')).toBeVisible();
  await expectAccessible(page);

  await page.goto(`/bookings/${bookingId}?tab=tasks`);
  await expect(page.getByRole('list', { name: 'Open tasks' }).getByRole('listitem')).toHaveCount(10);
  await button('New task').click();
  await page.getByRole('dialog').getByLabel('Title').fill('Ask for a quiet room');
  await expectAccessible(page);
  await button('Create task').click();
  await expect(page.getByRole('link', { name: /Ask for a quiet room/ })).toBeVisible();
  await expectAccessible(page);

  await page.goto('/operations?tab=checklists');
  await button('New checklist').click();
  await page.getByLabel('Name').fill('Pilgrimage');
  await page.getByRole('dialog').getByLabel('Task').fill('Book the Mass');
  await expectAccessible(page);
  await button('Save checklist').click();
  await expect(page.getByRole('region', { name: 'Pilgrimage' })).toContainText('7 days before departure');

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await page.goto('/operations?tab=tasks&view=upcoming');
  await expect(page.getByRole('list', { name: 'Upcoming' })).toContainText('Arrange travel insurance');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
