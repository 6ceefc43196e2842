import { expect, expectAccessible, expectNoSidewaysScroll, PHONE } from './support/index.ts';
import { withMail } from './support/mail.ts';

withMail(
  'an agent schedules a quote, takes it back, sends it and follows it up',
  async ({ page, api, signInAs, smtp }) => {
    const client = await api.clients.create.mutate({ name: 'Ana Cruz', email: 'ana@example.com' });
    const lines = [{ description: 'Kyoto in spring', quantity: '2', unitPrice: 4_500_000 }];
    const quote = await api.quotes.create.mutate({ clientId: client.id, title: 'Kyoto in spring', lines });
    await api.clientLinks.updateSettings.mutate({ enabled: true, version: 1 });
    const dialog = page.getByRole('dialog');
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const message = dialog.getByRole('textbox', { name: 'Message' });
    await signInAs('staff');

    await page.goto(`/quotes/${quote.id}`);
    await press('Email');
    await expect(message).toContainText('Dear Ana Cruz');
    await expect(message).toBeFocused();
    await press('Cc, Bcc');
    await dialog.getByLabel('Cc', { exact: true }).fill('lito@');
    await dialog
      .locator('input[type=file]')
      .setInputFiles({ name: 'Packing.txt', mimeType: 'text/plain', buffer: Buffer.from('A coat') });
    await expect(dialog.getByRole('link', { name: 'Packing.txt' })).toBeVisible();
    await press('Later');
    await press('Schedule');
    await expect(dialog).toContainText('“lito@” is not an email address');
    await expectAccessible(page);
    await dialog.getByLabel('Cc', { exact: true }).fill('lito@example.com');
    await press('Schedule');
    await expect(dialog).toBeHidden();

    await page.goto('/emails?tab=scheduled');
    await expect(page.getByRole('link', { name: /ana@example.com/ })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: /ana@example.com/ }).click();
    await press('Take back');
    await press('Send');
    await expect
      .poll(() => smtp.inbox)
      .toMatchObject([
        { html: expect.stringContaining('/quote-view/'), attachments: [{ filename: 'Packing.txt' }] },
      ]);
    await page.reload();
    await expect(page.frameLocator('iframe').getByText('Dear Ana Cruz')).toBeVisible();
    await expectAccessible(page);

    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: 'dark' });
    await press('Reply all');
    await expect(message).toBeFocused();
    await page.keyboard.type('Any thoughts?');
    await press(`Attach ${quote.number}.pdf`);
    await expectAccessible(page);
    await press('Send');
    await expect(page.getByRole('article')).toHaveCount(2);
    await expect
      .poll(() => smtp.inbox[1])
      .toMatchObject({ text: expect.stringMatching(/^Any thoughts\?/), inReplyTo: smtp.inbox[0]?.messageId });
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    await page.goto(`/clients/${client.id}`);
    await press('Email');
    await expect(dialog.getByLabel('Subject')).toBeFocused();
    await press('Link');
    await page.getByLabel('Web address').fill('example.com/visa');
    await press('Add link');
    await expect(message.getByRole('link')).toBeVisible();
    await expectAccessible(page);
  },
);
