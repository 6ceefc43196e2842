import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test('an admin runs the hourly check, and is shown a failure and a missing worker', async ({
  page,
  signInAs,
}) => {
  const { api } = await signInAs('admin');
  const title = `Chase the embassy ${Date.now()}`;
  await api.tasks.create.mutate({ title, priority: 'urgent', dueDate: '2020-01-06' });
  await page.goto('/admin?tab=jobs');
  await expect(page.getByText('Worker running')).toBeVisible();
  const hourly = page.getByRole('region', { name: 'Hourly check' });
  await hourly.getByRole('button', { name: 'Run now' }).click();
  await expect.poll(async () => (await api.notifications.list.query({ search: title })).total).toBe(1);
  await expect(hourly.getByText('Succeeded')).toBeVisible();
  await expectAccessible(page);

  // The app's own worker cannot be stopped or broken from outside, so its answer is changed on the way.
  const failedAt = new Date().toISOString();
  const failure = {
    id: crypto.randomUUID(),
    job: 'seal-contract',
    reason: 'The disk is full.',
    attempts: 5,
    failedAt,
    firstFailedAt: failedAt,
  };
  await page.route('**/trpc/*jobs.overview*', async (route) => {
    const json = JSON.parse(await (await route.fetch()).text(), (_key, value) =>
      value?.schedules
        ? { ...value, worker: { isAlive: false, seenAt: failedAt }, failures: [failure], failureCount: 1 }
        : value,
    );
    await route.fulfill({ json });
  });
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.getByText('No worker is running')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Failures' })).toContainText('The disk is full.');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByText(/failed job/)).toBeVisible();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
