import { expect, test } from 'vitest';
import { LOGO_UPLOAD_PATH } from '#shared/features/settings.ts';
import { useApp } from '#tests/support/app.ts';
import { DUE_DATE, makeClient, makeInvoice, makeQuote, payment, pesos } from '#tests/support/sales.ts';
import { fetchPdf } from './read-pdf.ts';
import { AGENCY, manyLines, sampleLogo, twoOptions } from './sample-sale.ts';

const app = useApp();

async function agency() {
  const manager = await app.as('manager');
  await manager.api.settings.updateAgency.mutate(AGENCY);
  const headers = { 'content-type': 'application/octet-stream' };
  await manager.request({ method: 'POST', url: LOGO_UPLOAD_PATH, headers, payload: await sampleLogo() });
  return {
    ...manager,
    quotePdf: ({ id }: { id: string }, query = '') => fetchPdf(manager, `/pdf/quotes/${id}${query}`),
    invoicePdf: ({ id }: { id: string }) => fetchPdf(manager, `/pdf/invoices/${id}`),
  };
}

function expectAll(text: string, parts: string[]) {
  for (const part of parts) expect(text).toContain(part);
}

test('a quote shows the agency, its options, plan, terms and validity', async () => {
  const { api, quotePdf } = await agency();
  const quote = await makeQuote(api, { ...twoOptions(), lines: undefined });
  expect((await quotePdf(quote)).text).toContain('DRAFT');

  await api.quotes.send.mutate({ id: quote.id });
  const { text, pictures, headers } = await quotePdf(quote);
  expectAll(text, [
    'TIN 123-456-789-000',
    'Valid until Mar 08, 2027',
    'María Muñoz',
    '2 adults',
    'Option 1: City hotel',
    'Total ₱60,500.00',
    'Less 10% discount 2 ₱2,500.00 ₱4,500.00 Total ₱100,000.00',
    'INCLUDED Daily breakfast Airport transfers English-speaking guide NOT INCLUDED Japan visa',
    'Deposit Mar 10, 2027 ₱18,150.00 ₱30,000.00 Balance Mar 31, 2027 ₱42,350.00 ₱70,000.00',
    'GCash: 0917 555 0100',
    'The deposit cannot be refunded',
  ]);
  expect(text).not.toMatch(/DRAFT|TEST/);
  expect(pictures).toBe(1);
  expect(headers['content-disposition']).toContain('filename="QT-27-0001.pdf"');

  await api.quotes.revise.mutate({ id: quote.id });
  expect((await quotePdf(quote, '?revision=1')).text).toContain('REPLACED BY A NEWER VERSION');
});

test('a package price hides the line prices, on the quote and on its invoice', async () => {
  const { api, quotePdf, invoicePdf } = await agency();
  const invoice = await makeInvoice(api, { lines: manyLines(5), packagePrice: true });
  for (const { text } of [await quotePdf(await app.db.quote.findFirstOrThrow()), await invoicePdf(invoice)]) {
    expect(text).toContain('Day 5: guided tour');
    expect([...new Set(text.match(/₱[\d,.]+/g))]).toEqual(['₱48,500.00']);
  }
});

test('three lines of 1.5 × ₱1,234.55 come to ₱5,555.49 in both PDFs', async () => {
  const { api, quotePdf, invoicePdf } = await agency();
  const line = { description: 'Transfer', quantity: '1.5', unitPrice: 123_455 };
  const invoice = await makeInvoice(api, { lines: [line, line, line, { ...line, discountPercent: '100' }] });
  for (const { text } of [await quotePdf(await app.db.quote.findFirstOrThrow()), await invoicePdf(invoice)]) {
    expect(text.match(/1\.5 ₱1,234\.55 ₱1,851\.83/g)).toHaveLength(3);
    expect(text).toContain('1.5 ₱1,234.55 ₱0.00 Total ₱5,555.49');
  }
});

test('a billing statement keeps its billing name, and follows payments to its void', async () => {
  const { api, invoicePdf } = await agency();
  const { options, ...wording } = twoOptions();
  const client = await api.clients.create.mutate({ name: '김하늘', address: '8 Rizal Avenue, Pasig' });
  const invoice = await makeInvoice(api, { ...wording, clientId: client.id, lines: options[1]?.lines });
  await app.db.client.update({ where: { id: client.id }, data: { name: 'Renamed', address: 'Elsewhere' } });
  await api.payments.record.mutate(payment(invoice, pesos(40_000), { method: 'gcash' }));
  await api.payments.record.mutate(payment(invoice, pesos(777), { date: '2027-03-20' }));

  const { text } = await invoicePdf(invoice);
  expectAll(text, [
    'Billing Statement',
    'not a BIR-registered invoice',
    '김하늘 8 Rizal Avenue, Pasig',
    'Total ₱100,000.00 Paid ₱40,000.00 Balance due ₱60,000.00',
    'Deposit Mar 10, 2027 ₱30,000.00 Paid Balance Mar 31, 2027 ₱70,000.00 ₱60,000.00',
    'PAY-27-0001 Mar 01, 2027 GCash ₱40,000.00',
    'account 0012 3456 78',
  ]);
  expect(text).not.toMatch(/Renamed|Elsewhere|777/);

  await api.invoices.void.mutate({ id: invoice.id, reason: 'For our eyes only' });
  await api.settings.updateAgency.mutate({ version: 2, name: AGENCY.name, billingStatements: false });
  const voided = (await invoicePdf(invoice)).text;
  expectAll(voided, ['VOID: NOTHING IS OWED', 'Invoice INV-27-0001']);
  expect(voided).not.toMatch(/Balance due|account 0012|our eyes|Billing Statement|BIR/);
});

test('a long draft is marked on every page, and keeps the largest amount whole', async () => {
  const { api, invoicePdf } = await agency();
  const lines = [
    { description: 'Charter', quantity: '1', unitPrice: pesos(9_000_000_000) },
    ...manyLines(60),
  ];
  const { id: clientId } = await makeClient(api, 'Łucja Wójcik');
  const { pages, text } = await invoicePdf(
    await api.invoices.create.mutate({ clientId, lines, dueDate: DUE_DATE }),
  );
  expect(pages.map((page) => page.includes('DRAFT'))).toEqual([true, true, true]);
  expectAll(text, ['Łucja Wójcik', '1 ₱9,000,000,000.00 ₱9,000,000,000.00', 'Total ₱9,000,582,000.00']);
});

test('a PDF goes only to those who may view its record, and a test record is watermarked', async () => {
  const { api, user, request, quotePdf } = await agency();
  const invoice = await makeInvoice(api);
  const staff = await app.as('staff');
  expect((await staff.request({ url: `/pdf/invoices/${invoice.id}` })).statusCode).toBe(404);
  expect((await fetchPdf(staff, `/pdf/invoices/${(await makeInvoice(staff.api)).id}`)).text).toContain(
    'INV-27-0002',
  );
  expect((await request({ url: '/pdf/quotes/nonsense' })).statusCode).toBe(400);

  await app.db.user.update({ where: { id: user.id }, data: { testMode: true } });
  const quote = await makeQuote(api, { clientId: invoice.clientId });
  expect((await quotePdf(quote)).text).toMatch(/TEST(?!-)/);
  expect((await staff.request({ url: `/pdf/quotes/${quote.id}` })).statusCode).toBe(404);
});
