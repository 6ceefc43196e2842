import { OPENAI_KEY, startOpenAi } from '#tests/fakes/openai.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

test('an admin sets up the assistant, reads a streamed answer and confirms a draft', async ({
  page,
  api,
  signInAs,
}) => {
  const model = await startOpenAi();
  try {
    const client = await api.clients.create.mutate({ name: 'Luz Abad' });
    await signInAs('admin');
    await page.goto('/bookings/new');
    const submit = (await page.getByRole('button', { name: 'Create booking' }).boundingBox())!;
    const corner = (await page.getByRole('button', { name: 'AI Assistant' }).boundingBox())!;
    expect(submit.x + submit.width).toBeLessThan(corner.x);

    await page.goto('/tools-settings?tab=settings&subtab=assistant');
    await page.getByRole('button', { name: 'Set up the assistant' }).click();
    await page.getByLabel('Base URL').fill(model.baseUrl);
    await page.getByLabel('API key').fill(OPENAI_KEY);
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText(model.baseUrl)).toBeVisible();

    await page.getByRole('button', { name: 'AI Assistant' }).click();
    const dialog = page.getByRole('dialog', { name: 'AI Assistant' });
    const input = dialog.getByLabel('Your question');
    const send = dialog.getByRole('button', { name: 'Send' });
    await expect(dialog.getByText('Admin Only')).toBeVisible();
    await expect(dialog.getByRole('group', { name: 'Suggestions' }).getByRole('button')).toHaveCount(3);
    await expect(send).toBeDisabled();

    let finish = () => {};
    const lines = [{ description: 'Resort', quantity: 2, unit_price: '7500.25' }];
    model.script(
      { status: 429, message: 'Rate limit reached.' },
      { calls: [['draft_quote', { client_id: client.id, title: 'Bohol weekend', lines }]] },
      {
        say: 'A draft for Luz Abad. ![a pixel](/pixel.png) [Outside](https://example.com) <b>bold</b>',
        until: new Promise<void>((resolve) => (finish = resolve)),
      },
    );
    await input.fill('Quote Luz');
    await input.press('Shift+Enter');
    await expect(input).toHaveValue('Quote Luz\n');
    await input.press('Enter');
    await expect(
      dialog.getByText("I'm sorry, I encountered an error processing your request."),
    ).toBeVisible();
    await expect(page.getByText('Failed to process your request. Please try again.')).toBeVisible();

    await dialog.getByRole('button', { name: 'Try again' }).click();
    await expect(dialog.getByText('a pixel Outside <b>bold</b>')).toBeVisible();
    await expect(dialog.getByText('AI is thinking...')).toBeVisible();
    await input.fill('Thanks');
    await expect(send).toBeDisabled();
    finish();
    await expect(send).toBeEnabled();
    await expect(dialog.getByRole('link')).toHaveText(['Luz Abad']);
    await expect(dialog.locator('img')).toHaveCount(0);
    await expectAccessible(page);

    await page.setViewportSize(PHONE);
    await page.reload();
    await page.getByRole('button', { name: 'AI Assistant' }).click();
    await expect(dialog.getByRole('group', { name: 'Bohol weekend' })).toContainText('₱15,000.50');
    await expectNoSidewaysScroll(page);
    expect((await api.quotes.list.query({})).total).toBe(0);
    await dialog.getByRole('button', { name: 'Confirm' }).click();
    await expect(page.getByText('Action Completed')).toBeVisible();
    await dialog.getByRole('link', { name: 'Open the draft quote' }).click();
    await expect(page).toHaveURL(/\/quotes\//);
    await dialog.getByRole('button', { name: 'Restore' }).click();
    await dialog.getByRole('button', { name: 'Clear' }).click();
    await expect(page.getByText('Chat Cleared')).toBeVisible();
    await expect(dialog.getByText('What can I look up for you?')).toBeVisible();

    await signInAs('manager');
    await page.goto('/profile');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByRole('button', { name: 'AI Assistant' })).toHaveCount(0);
  } finally {
    await model.close();
  }
});
