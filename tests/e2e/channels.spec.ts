import type { Page } from 'playwright/test';
import { startPush } from '#tests/fakes/push.ts';
import { SEMAPHORE_KEY, startSemaphore } from '#tests/fakes/semaphore.ts';
import { BOT_TOKEN, startCommand, startTelegram } from '#tests/fakes/telegram.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const startFakes = async () => ({
  telegram: await startTelegram(),
  push: await startPush(),
  semaphore: await startSemaphore(),
});

const withFakes = test.extend<{ fakes: Awaited<ReturnType<typeof startFakes>> }>({
  async fakes({}, use) {
    const fakes = await startFakes();
    await use(fakes);
    await Promise.all(Object.values(fakes).map((fake) => fake.close()));
  },
  appSettings: ({ fakes: { telegram, push, semaphore } }, use) =>
    use({
      TELEGRAM_API_ROOT: telegram.url,
      SEMAPHORE_API_ROOT: semaphore.apiRoot,
      PUSH_EXTRA_ORIGIN: push.url,
    }),
});
withFakes.use({ ownApp: 'with-admin' });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const fill = (page: Page, label: string, text: string) => page.getByLabel(label, { exact: true }).fill(text);

withFakes('an admin sets up the channels, and is reached on each', async ({ page, api, signInAs, fakes }) => {
  const { telegram, push, semaphore } = fakes;
  const me = await signInAs('admin');
  const open = (name: string) =>
    page.getByRole('navigation', { name: 'Channels' }).getByRole('link', { name }).click();
  await page.goto('/tools-settings?tab=settings&subtab=notifications&channel=sms');

  await test.step('settings', async () => {
    await expect(page.getByText('Not configured')).toBeVisible();
    await press(page, 'Set up SMS');
    await fill(page, 'API key', SEMAPHORE_KEY);
    await fill(page, 'Sender name', 'BIYAHE');
    await press(page, 'Save');
    await open('Web push');
    await press(page, 'Set up web push');
    await press(page, 'Save');
    await open('Telegram');
    await press(page, 'Set up Telegram');
    await fill(page, 'Bot token', BOT_TOKEN);
    await press(page, 'Save');

    telegram.write({ id: -900, type: 'group', title: 'Office' }, '/start');
    await press(page, 'Find chats');
    await page.getByLabel('Chat', { exact: true }).selectOption('-900');
    await press(page, 'Save');
    await expect(page.getByText('Left out')).toBeVisible();
    telegram.next('lose the answer');
    await press(page, 'Send a test');
    await expect(page.getByRole('row', { name: /Agency chat.*Outcome unknown/ })).toBeVisible();
    await expectAccessible(page);

    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.getByRole('list', { name: 'deliveries' })).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'A test from Lakbay' }).click();
    await press(page, 'Resend');
    await expect(page.getByRole('dialog').getByText('Sent')).toHaveCount(2);
  });

  // A real subscription would call the browser maker's push service. The service worker is the real one.
  const browser = push.subscribe((await api.ownChannels.get.query()).pushKey);
  await page.addInitScript((given) => {
    let held: PushSubscription | null = null;
    Notification.requestPermission = async () => 'granted';
    PushManager.prototype.getSubscription = async () => held;
    PushManager.prototype.subscribe = async () =>
      (held = { ...given, toJSON: () => given } as unknown as PushSubscription);
  }, browser.subscription);

  await test.step('the profile', async () => {
    await page.goto('/profile');
    await press(page, 'Link Telegram');
    const link = await page.getByRole('link', { name: 'Open Telegram' }).getAttribute('href');
    telegram.write({ id: 41, type: 'private', first_name: 'Ana' }, startCommand(link!));
    await press(page, 'Turn on here');
    await expect(page.getByText('This browser', { exact: true })).toBeVisible();
    await press(page, 'Add your number');
    await fill(page, 'Mobile number', '0917 555 0123');
    await press(page, 'Save');
    await expect(page.getByText('Linked', { exact: true })).toBeVisible();

    await page.getByRole('group', { name: 'Tasks' }).getByRole('button').click();
    for (const label of ['Telegram', 'Web push', 'SMS', 'Keep quiet hours'])
      await page.getByRole('dialog').getByText(label, { exact: true }).click();
    await expectAccessible(page);
    await press(page, 'Save');
    await expect(page.getByText('Telegram, Web push, SMS')).toBeVisible();
    await expectNoSidewaysScroll(page);
  });

  await test.step('a notice', async () => {
    await page.setViewportSize({ width: 1440, height: 1000 });
    await page.emulateMedia({ colorScheme: 'light' });
    await api.tasks.create.mutate({ title: 'Call the hotel', assigneeId: me.user.id });
    const reached = () => [
      semaphore.texts.length,
      browser.shown.length,
      telegram.sent.some(({ chat_id, text }) => chat_id === '41' && text.includes('Call the hotel')),
    ];
    await expect.poll(reached).toEqual([1, 1, true]);
    await page.evaluate(() => window.dispatchEvent(new Event('focus')));
    await press(page, 'Notifications, 1 unread');
    await expect(page.getByText('Call the hotel')).toBeVisible();
    await expectAccessible(page);
  });
});
