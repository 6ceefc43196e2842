import { randomUUID } from 'node:crypto';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { fetchPdf, readPdf } from '#tests/pdf/read-pdf.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient, makeInvoice, payment, pesos, TOUR } from '#tests/support/sales.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
beforeEach(async () => {
  smtp.reset();
  await app.travelTo('2027-02-01T02:00:00Z');
});
afterAll(() => smtp.close());

const COMPANY = {
  name: 'Tala Foods',
  billingEmail: 'payables@example.com',
  tin: '123-456-789-00000',
  paymentTermsDays: 30,
};
const reasonOf = async (call: Promise<unknown>) => (await refusal(call)).reason;
// Staff also get an email about each payment, with nothing attached.
const billingMail = () => smtp.inbox.filter(({ attachments }) => attachments.length > 0);
const attached = (at: number) => readPdf(Buffer.from(billingMail()[at].attachments[0].content));

test('a draft is edited, takes instalments, and sorts by the next one unpaid', async () => {
  const { api } = await app.as('accountant');
  const { id: clientId } = await (await app.as('admin')).api.clients.create.mutate(COMPANY);
  const { id, dueDate } = await api.invoices.create.mutate({ clientId, lines: [TOUR] });
  expect(dueDate).toBe('2027-03-03');

  const plan = [
    { kind: 'percent', percent: '30', dueDate: '2027-02-10' },
    { kind: 'equal', dueDate: '2027-04-10' },
  ] as const;
  await api.invoices.update.mutate({ id, version: 1, plan });
  const edited = await api.invoices.update.mutate({ id, version: 2, lines: [{ ...TOUR, quantity: '3' }] });
  expect(edited).toMatchObject({ total: pesos(150_000), margin: pesos(18_000), dueDate: '2027-04-10' });
  expect(edited.instalments.map(({ amount }) => amount)).toEqual([pesos(30_000), pesos(120_000)]);
  expect(await app.db.saleLine.count()).toBe(1);

  const edit = (change: object) => api.invoices.update.mutate({ id, version: 3, ...change });
  expect(await reasonOf(edit({ version: 2 }))).toBe('STALE_VERSION');
  expect((await refusal(edit({ lines: [{ ...TOUR, unitPrice: 100 }] }))).fields.plan).toMatch(
    /more than the total/,
  );
  expect((await refusal(edit({ lines: [{ ...TOUR, kind: 'paid_direct' }] }))).fields['lines.0.kind']).toMatch(
    /never billed/,
  );
  expect(await api.invoices.get.query({ id })).toEqual(edited);

  const other = await api.invoices.create.mutate({ clientId, lines: [TOUR] });
  const byDue = async () => (await api.invoices.list.query({ sort: 'due' })).items.map((row) => row.id);
  expect(await byDue()).toEqual([id, other.id]);
  const issued = await api.invoices.issue.mutate({ id });
  await api.payments.record.mutate(payment(issued, pesos(30_000)));
  expect(await byDue()).toEqual([other.id, id]);
  expect(await reasonOf(edit({ version: issued.version }))).toBe('WRONG_STATE');
});

test('an agent bills her booking to a company, whose TIN is frozen, and emails it', async () => {
  const [agent, colleague, admin] = [await app.as('staff'), await app.as('staff'), await app.as('admin')];
  const company = await admin.api.clients.create.mutate(COMPANY);
  const hotel = { description: 'Hotel', quantity: '1', unitPrice: pesos(9000), kind: 'paid_direct' } as const;
  const booking = await makeBooking(agent.api, { lines: [TOUR, hotel] });
  const { id, number, ...draft } = await agent.api.invoices.createFromBooking.mutate({
    bookingId: booking.id,
    clientId: company.id,
    orderReference: 'PO-7781',
  });
  expect(draft).toMatchObject({ clientId: company.id, total: pesos(100_000), dueDate: '2027-03-03' });
  expect(await reasonOf(agent.api.invoices.remind.mutate({ id }))).toBe('WRONG_STATE');
  expect(await reasonOf(agent.api.invoices.update.mutate({ id, version: 1, lines: [TOUR] }))).toBe(
    'BILLED_AS_BOOKED',
  );

  const { version } = await agent.api.invoices.issue.mutate({ id });
  expect((await agent.api.bookings.get.query({ id: booking.id })).abilities.invoice).toBe(false);
  await app.db.client.update({ where: { id: company.id }, data: { tin: '999-999-999-00000' } });
  await admin.api.invoices.register.mutate({ id, version, registeredNumber: 'SI-004512' });
  expect((await admin.api.invoices.list.query({ search: 'SI-004512' })).items).toHaveLength(1);
  await admin.api.settings.updateAgency.mutate({
    version: 1,
    name: 'Biyahe',
    billingNotice: 'Ask us for the official invoice.',
  });

  expect(await reasonOf(colleague.api.invoices.send.mutate({ id }))).toBe('NOT_FOUND');
  await agent.api.invoices.send.mutate({ id, message: 'Salamat po!' });
  await app.work();
  expect(smtp.inbox).toMatchObject([
    { recipients: [COMPANY.billingEmail], attachments: [{ filename: `${number}.pdf` }] },
  ]);
  expect(smtp.inbox[0].text).toMatch(/Salamat po!.*₱100,000.00 is due on/s);
  const { text } = await attached(0);
  for (const words of [COMPANY.tin, 'PO-7781', 'SI-004512', 'Ask us for the official invoice.'])
    expect(text).toContain(words);
  expect(text).not.toContain('Hotel');
  expect((await agent.api.emails.list.query({})).items).toHaveLength(1);
  expect((await colleague.api.emails.list.query({})).items).toEqual([]);
});

test('a reminder needs an address and a debt, and lapses if it is paid before it goes', async () => {
  const { api } = await app.as('admin');
  const invoice = await makeInvoice(api);
  const remind = (id = invoice.id) => api.invoices.remind.mutate({ id, to: 'maria@example.com' });
  expect(await reasonOf(api.invoices.remind.mutate({ id: invoice.id }))).toBe('NO_BILLING_EMAIL');
  const old = await api.invoices.create.mutate({ clientId: invoice.clientId, lines: [TOUR] });
  await app.db.invoice.update({
    where: { id: old.id },
    data: { opening: true, status: 'sent', issueDate: new Date(0) },
  });
  expect(await reasonOf(remind(old.id))).toBe('OPENING_NOT_REMINDED');

  await remind();
  await app.work();
  expect(smtp.inbox[0].subject).toMatch(/^Reminder: Billing Statement INV-/);
  await remind();
  await api.payments.record.mutate(payment(invoice, invoice.total));
  await app.work();
  expect(billingMail()).toHaveLength(1);
  expect(await app.db.email.count({ where: { status: 'expired' } })).toBe(1);
  expect(await reasonOf(remind())).toBe('WRONG_STATE');
});

test('a credit note is emailed by whoever may bill its sale, and lapses if it is voided before it goes', async () => {
  const [agent, colleague, admin] = [await app.as('staff'), await app.as('staff'), await app.as('admin')];
  const invoice = await makeInvoice(agent.api);
  const { id, number } = await admin.api.invoices.credit.mutate({
    invoiceId: invoice.id,
    reason: 'Goodwill',
    idempotencyKey: randomUUID(),
    lines: [{ invoiceLineId: invoice.lines[0].id, amount: pesos(1500) }],
  });
  const email = { id, to: 'maria@example.com' };
  expect(await reasonOf(colleague.api.invoices.sendCredit.mutate(email))).toBe('NOT_FOUND');
  await agent.api.invoices.sendCredit.mutate(email);
  await app.work();
  expect(billingMail()).toMatchObject([{ attachments: [{ filename: `${number}.pdf` }] }]);
  expect(billingMail()[0].text).toMatch(/takes ₱1,500.00 off .* Its balance is now ₱98,500.00/);
  expect((await attached(0)).text).toContain('Goodwill');

  await agent.api.invoices.sendCredit.mutate(email);
  await admin.api.invoices.voidCredit.mutate({ id, reason: 'Mistake' });
  await app.work();
  expect(billingMail()).toHaveLength(1);
  expect(await app.db.email.count({ where: { status: 'expired' } })).toBe(1);
  expect(await reasonOf(agent.api.invoices.sendCredit.mutate(email))).toBe('WRONG_STATE');
});

test('a statement brings a balance forward, hides mistakes, and is emailed', async () => {
  const first = await app.as('admin');
  const invoice = await makeInvoice(first.api);
  const { clientId } = invoice;
  await app.travelTo('2027-03-05T02:00:00Z');
  const browser = await app.as('admin');
  const { api } = browser;
  await api.payments.record.mutate(payment(invoice, pesos(95_000)));
  await api.invoices.void.mutate({ id: (await makeInvoice(api, { clientId })).id, reason: 'Twice' });
  await makeInvoice(api, { clientId: (await makeClient(api, 'Somebody Else')).id });
  const lines = [{ invoiceLineId: invoice.lines[0].id, amount: pesos(8000) }];
  const note = await api.invoices.credit.mutate({
    invoiceId: invoice.id,
    reason: 'Smaller room',
    idempotencyKey: randomUUID(),
    lines,
  });

  const statement = { clientId, from: '2027-03-01', to: '2027-03-31' };
  expect(await api.invoices.statement.query(statement)).toMatchObject({
    broughtForward: pesos(100_000),
    rows: [
      { label: 'Payment', amount: pesos(-95_000), balance: pesos(5000) },
      { label: 'Credit note', number: 'CN-27-0001', amount: pesos(-8000) },
    ],
    balance: pesos(-3000),
    openInvoices: [],
  });
  expect(
    (await api.invoices.statement.query({ clientId, from: '2027-01-01', to: '2027-02-28' })).balance,
  ).toBe(pesos(100_000));
  expect(
    (await browser.request({ url: `/pdf/statements/${clientId}?from=2027-03-02&to=2027-03-01` })).statusCode,
  ).toBe(400);
  const february = await fetchPdf(browser, `/pdf/statements/${clientId}?from=2027-02-01&to=2027-02-28`);
  expect(february.text).toContain('Balance due ₱100,000.00');
  expect((await fetchPdf(browser, `/pdf/credit-notes/${note.id}`)).text).toMatch(
    /Total credited ₱8,000.00.*Smaller room/,
  );
  expect((await fetchPdf(browser, `/pdf/invoices/${invoice.id}`)).text).toContain(
    'Less CN-27-0001 ₱8,000.00 Paid ₱92,000.00',
  );

  await api.invoices.sendStatement.mutate({ statement, to: 'maria@example.com' });
  await app.work();
  expect((await attached(0)).text).toContain('Balance in credit ₱3,000.00');
});
