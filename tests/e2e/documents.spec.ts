import { MAX_DOCUMENT_BYTES } from '#shared/features/documents.ts';
import { pdf } from '#tests/documents/files.ts';
import { png } from '#tests/storage/images.ts';
import { makeBooking } from '#tests/support/sales.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ hasTouch: true });

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });

test('papers are uploaded, previewed, found by their words, trashed and brought back', async ({
  page,
  signInAs,
}) => {
  const { api } = await signInAs('manager');
  const { id: clientId } = await api.clients.create.mutate({ name: 'Dolores Papel' });
  await api.travellers.create.mutate({ clientId, name: 'Lito Papel' });
  const booking = await makeBooking(api, { clientId });
  const dialog = page.getByRole('dialog');
  const preview = page.getByRole('region', { name: 'Preview' });
  const link = (name: string) => page.getByRole('link', { name }).first();

  await page.goto(`/bookings/${booking.id}?tab=documents`);
  await page
    .getByLabel('Files to upload')
    .setInputFiles([
      file('Hotel_voucher.pdf', pdf(['Hotel voucher', 'Confirmation ZX81QL'])),
      file('Lito passport.png', png(600, 400)),
      file('Film.mov', Buffer.alloc(MAX_DOCUMENT_BYTES + 1)),
    ]);
  await expect(page.getByText('over the limit of 25 MB')).toBeVisible();
  await expect(dialog.getByLabel('Type').last()).toHaveValue('passport');
  await dialog.getByLabel('Traveller').selectOption({ label: 'Lito Papel' });
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Upload' }).click();

  await link('Lito passport').click();
  await expect(preview.getByRole('img')).toHaveJSProperty('naturalWidth', 600);
  await page.getByRole('button', { name: 'Edit' }).click();
  await dialog.getByLabel('Status').selectOption('verified');
  await dialog.getByRole('button', { name: 'Save changes' }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();

  await page.goto(`/clients/${clientId}?tab=documents`);
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['Aisle seat <b>please</b>'], 'Wishes.txt'));
    return dropped;
  });
  await link('Hotel voucher').dispatchEvent('drop', { dataTransfer });
  await dialog.getByRole('button', { name: 'Upload' }).click();
  await link('Wishes').click();
  await expect(preview).toHaveText('Aisle seat <b>please</b>');
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Move to trash' }).click();
  await expect(page.getByText('2 documents', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(link('Wishes')).toBeVisible();
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(async () => (await api.documents.list.query({ search: 'zx81ql' })).total).toBe(1);
  await page.goto('/documents?search=zx81ql');
  await expect(page.getByText('1 document', { exact: true })).toBeVisible();
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Take a photo' }).click();
  expect(await (await choosing).element().getAttribute('capture')).toBe('environment');
  await link('Hotel voucher').click();
  await page.getByRole('button', { name: 'Next page' }).click();
  const drawn = preview.getByRole('img', { name: 'Page 2' });
  const corner = await drawn.evaluate(async (image) => {
    await image.decode();
    const canvas = document.createElement('canvas').getContext('2d');
    canvas.drawImage(image, 0, 0);
    return [...canvas.getImageData(5, 5, 1, 1).data];
  });
  expect(corner).toEqual([0, 102, 102, 255]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  expect((await saving).suggestedFilename()).toBe('Hotel_voucher.pdf');
});
