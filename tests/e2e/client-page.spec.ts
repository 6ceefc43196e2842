import { addDays, manilaDay } from '#shared/days.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';
import { withMail } from './support/mail.ts';

const inDays = (days: number) => addDays(manilaDay(new Date()), days);

test('an agent adds a client in full, logs a call and works the follow-up', async ({
  page,
  api,
  signInAs,
}) => {
  await api.clients.create.mutate({ name: 'Naunang Suki', tags: ['Pilgrimage'] });
  await signInAs('manager');
  await page.goto('/clients?action=create');
  const form = page.getByRole('dialog');
  await form.getByLabel('Name').fill('Ligaya Bautista');
  await form.getByLabel('Email').fill('ligaya@example.com');
  await form.getByLabel('Phone').fill('0917 555 0177');
  await expectAccessible(page);
  await form.getByRole('button', { name: /More details/ }).click();
  await form.getByLabel('Tags').fill('pilg');
  await form.getByRole('button', { name: 'Add Pilgrimage' }).click();
  await form.getByLabel('Tags').fill('Family, Senior');
  await form.getByRole('radio', { name: 'Opted in' }).check();
  await expectAccessible(page);
  const billing = form.getByRole('button', { name: /^Billing/ });
  await billing.click();
  await form.getByLabel('Billing name').fill('Bautista Rice Mill');
  await form.getByLabel('Payment terms').fill('30');
  await form.getByLabel('TIN', { exact: true }).fill('123');
  await billing.click();
  await form.getByRole('button', { name: 'Create client' }).click();
  await expect(form.getByLabel('TIN', { exact: true })).toHaveAccessibleDescription(/Enter a TIN/);
  await form.getByLabel('TIN', { exact: true }).fill('123456789');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ligaya Bautista');
  for (const fact of ['PilgrimageFamilySenior', 'Opted in', 'Bautista Rice Mill', '123-456-789', '30 days'])
    await expect(page.getByRole('definition').filter({ hasText: fact })).toBeVisible();
  for (const [name, href] of Object.entries({
    Call: 'tel:+639175550177',
    Viber: 'viber://chat?number=%2B639175550177',
    WhatsApp: 'https://wa.me/639175550177',
  }))
    await expect(page.getByRole('link', { name, exact: true })).toHaveAttribute('href', href);

  await page.getByLabel('Note').fill('Wants Fatima in May');
  await page.getByRole('button', { name: 'Log a call' }).click();
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('Wants Fatima in May');
  await expect(page.getByLabel('Note')).toHaveValue('');

  const followUp = page.getByRole('group', { name: 'Next follow-up' });
  await page.getByRole('button', { name: 'Set a follow-up' }).click();
  await page.getByRole('menuitem', { name: /Choose a day/ }).click();
  await form.getByLabel('What about').fill('Send the itinerary');
  await form.getByLabel('Day').fill(inDays(-2));
  await page.keyboard.press('Enter');
  await expect(followUp).toContainText('overdue by 2 days');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Snooze' }).click();
  await page.getByRole('menuitem', { name: /In a week/ }).click();
  await expect(followUp).toContainText(/in 7 days.*Send the itinerary/);
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(followUp).toHaveText('Set a follow-up');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(followUp).toContainText('Send the itinerary');

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  await expect(page.getByRole('tab', { name: 'Activity' })).toBeInViewport();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Details and health' }).click();
  await expect(page.getByText('Bautista Rice Mill')).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test('a traveller’s passport is masked until revealed, and survives an edit and the trash', async ({
  page,
  api,
  signInAs,
}) => {
  const { id: clientId } = await api.clients.create.mutate({
    name: 'Dakila Soriano',
    birthday: '1980-06-12',
  });
  await signInAs('manager');
  await page.goto(`/clients/${clientId}?tab=travellers`);
  await page.getByRole('button', { name: 'Add this client' }).click();
  const form = page.getByRole('dialog');
  await expect(form.getByLabel('Birth date')).toHaveValue('Jun 12, 1980');
  await form.getByLabel('Passport number').fill('p1122334a');
  await form.getByLabel('Passport expiry').fill(inDays(100));
  await form.getByRole('button', { name: 'Add a visa' }).click();
  await form.getByLabel('Visa for').fill('Japan');
  await form.getByLabel('Valid until').fill('2020-01-31');
  await form.getByRole('button', { name: 'Add a frequent-flyer number' }).click();
  await form.getByLabel('Airline').fill('PAL');
  await form.getByLabel('Member number').fill('004217');
  await expectAccessible(page);
  await api.travellers.create.mutate({ clientId, name: 'SORIANO, Tala', passportExpiry: inDays(-1) });
  await form.getByRole('button', { name: 'Add traveller' }).click();

  const card = page.getByRole('article', { name: 'Dakila Soriano' });
  await expect(card).toContainText(/ends within nine months.*••••••34A.*Japan · expired.*PAL · 004217/);
  await expect(page.getByRole('article', { name: 'SORIANO, Tala' })).toContainText('The passport expired');
  await card.getByRole('button', { name: 'Edit' }).click();
  await form.getByLabel('Nationality').fill('Filipino');
  await page.keyboard.press('Enter');
  await expect(card).toContainText('Filipino');
  await card.getByRole('button', { name: /More actions/ }).click();
  await page.getByRole('menuitem', { name: 'Move to trash' }).click();
  await expect(card).toBeHidden();
  await page.getByRole('button', { name: 'Undo' }).click();
  await card.getByRole('button', { name: 'Reveal' }).click();
  await expect(card).toContainText('P1122334A');
  await expectAccessible(page);

  await signInAs('accountant');
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  await expect(card).toContainText('••••••34A');
  await expect(card.getByRole('button')).toHaveCount(0);
  await card.scrollIntoViewIfNeeded();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

withMail(
  'an email written on the page is sent, and joins the timeline',
  async ({ page, api, signInAs, smtp }) => {
    const { id } = await api.clients.create.mutate({ name: 'Sulat Reyes', email: 'sulat@example.com' });
    await signInAs('staff');
    await page.goto(`/clients/${id}`);
    await page.getByRole('button', { name: 'Email' }).click();
    await page.getByLabel('Subject').fill('Your Kyoto dates');
    await page.getByRole('textbox', { name: 'Message' }).fill('Does May suit you?');
    await page.getByRole('button', { name: 'Send' }).click();
    await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('Does May suit you?');
    await expect.poll(() => smtp.inbox).toMatchObject([{ subject: 'Your Kyoto dates' }]);
    await expectAccessible(page);
  },
);
