import { addDays, manilaDay } from '#shared/days.ts';
import { calendar, event } from '../calendar-files/files.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const inDays = (days: number) => addDays(manilaDay(new Date()), days);

test('an agent follows a ticketing limit from the dashboard to its fix', async ({ page, signInAs }) => {
  const { api } = await signInAs('staff');
  const { id: clientId } = await api.clients.create.mutate({ name: 'Imelda Takda' });
  const { id: bookingId } = await api.bookings.create.mutate({
    clientId,
    title: 'Sapporo snow',
    startDate: inDays(9),
    endDate: inDays(14),
    lines: ['Flights to Sapporo', 'Otaru canal hotel'].map((description) => ({
      description,
      quantity: '1',
      unitPrice: 4_500_000,
    })),
  });
  const [{ id, version }] = (await api.bookings.get.query({ id: bookingId })).lines;
  await api.bookings.updateLine.mutate({
    id,
    version,
    ticketingLimit: new Date(Date.now() + 7_200_000).toISOString(),
  });
  const traveller = await api.travellers.create.mutate({
    clientId,
    name: 'Imelda Takda',
    passportExpiry: inDays(90),
  });
  await api.bookings.addTravellers.mutate({ bookingId, travellerIds: [traveller.id] });
  await api.tasks.create.mutate({ title: 'Ring the ski school', dueDate: inDays(0) });

  await page.goto('/');
  await expect(page.getByRole('link', { name: /Issue tickets/ })).toBeVisible();
  await expect(page.getByText('Ring the ski school').first()).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'All deadlines' }).click();
  await expect(page.getByRole('row').nth(1)).toContainText('Flights to Sapporo');
  await expect(page.getByText('4 deadlines')).toBeVisible();
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.goto('/');
  await expect(page.getByRole('link', { name: /Issue tickets/ })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('link', { name: /Issue tickets/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Flights to Sapporo');
});

test('an agent imports a calendar, exports it and puts it on a phone', async ({
  page,
  signInAs,
  request,
}) => {
  await signInAs('staff');
  const start = `DTSTART:${inDays(0).replaceAll('-', '')}T090000`;
  const file = calendar(
    event('expo', 'Tourism expo', start),
    event('weekly', 'Consolidator call', start, 'RRULE:FREQ=WEEKLY;COUNT=3'),
    event('off', 'Hotel visit', start, 'STATUS:CANCELLED'),
  );
  const choose = async (name: string) => {
    await page.getByRole('button', { name: 'More actions' }).click();
    await page.getByRole('menuitem', { name }).click();
  };

  await page.goto('/calendar');
  await choose('Import .ics');
  const dialog = page.getByRole('dialog');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'work.ics', mimeType: 'text/calendar', buffer: Buffer.from(file) });
  await expect(dialog).toContainText('1 left out · 2 new');
  await dialog.getByText('Keep the new events private').click();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Import 2 events' }).click();
  await expect(dialog).toBeHidden();
  const download = page.waitForEvent('download');
  await choose('Export .ics');
  expect((await download).suggestedFilename()).toMatch(/^calendar-.*\.ics$/);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await choose('Calendar on your phone');
  await page.getByRole('button', { name: 'Make a link' }).click();
  const url = await page.getByRole('textbox', { name: 'Calendar link' }).inputValue();
  expect(await (await request.get(url)).text()).toContain('Tourism expo');
  await expectAccessible(page);

  await page.goto('/profile');
  await page.getByRole('button', { name: 'Turn off' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Turn off' }).click();
  await expect(page.getByRole('button', { name: 'Make a link' })).toBeVisible();
  expect((await request.get(url)).status()).toBe(404);
});
