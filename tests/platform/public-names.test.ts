// Operators' scripts depend on these names and shapes. Each call gives only what it must.
import { expect, test } from 'vitest';
import { fetchPdf } from '#tests/pdf/read-pdf.ts';
import { PASSWORD, useApp } from '#tests/support/app.ts';

const app = useApp();
const LINES = [{ description: 'Tour', quantity: '2', unitPrice: 5_000_000, unitCost: 4_400_000 }];

test('a sale, from the quote to the tax and the miles', async () => {
  await app.travelTo('2027-02-01T02:00:00Z');
  const admin = await app.as('admin');
  const { api } = admin;
  const { id: clientId } = await api.clients.create.mutate({ name: 'Luz Abad' });
  expect(await api.loyalty.enrol.mutate({ clientId })).toMatchObject({ balance: 100, tier: 'explorer' });

  const quote = await api.quotes.create.mutate({ clientId, title: 'Kyoto', lines: LINES });
  const offer = { id: quote.id, number: 'QT-27-0001', clientId, status: 'draft', total: 10_000_000 };
  expect([quote, await api.quotes.get.query({ id: quote.id })]).toMatchObject([offer, offer]);
  const { bookingId } = await api.quotes.accept.mutate({ id: quote.id });

  const contract = await api.contracts.create.mutate({ clientId, title: 'Terms', body: 'We agree.' });
  const { signUrl } = await api.contracts.send.mutate({ id: contract.id });
  await api.signing.sign.mutate({ token: signUrl.split('/').at(-1), name: 'Luz Abad', consent: true });

  const { id } = await api.invoices.createFromBooking.mutate({ bookingId, dueDate: '2027-03-01' });
  const owed = {
    id,
    number: 'INV-27-0001',
    clientId,
    status: 'sent',
    total: 10_000_000,
    balance: 10_000_000,
  };
  expect(await api.invoices.issue.mutate({ id })).toMatchObject(owed);
  const payment = await api.payments.record.mutate({
    clientId,
    amount: 10_000_000,
    method: 'cash',
    idempotencyKey: 'k1',
    allocations: [{ invoiceId: id, amount: 10_000_000 }],
  });
  expect(payment.number).toBe('PAY-27-0001');
  await app.work();
  const tax = await api.reports.tax.query({ year: 2027 });
  expect(tax).toMatchObject({ netCommission: 1_200_000, tax: 96_000, quarters: { length: 4 } });
  expect(await api.loyalty.get.query({ clientId })).toMatchObject({ balance: 1100, tier: 'silver' });
  expect((await api.notifications.list.query({ search: 'paid', limit: 1 })).items).toMatchObject([
    { title: 'Payment received', type: 'payment', priority: 'high', read: false },
  ]);

  await api.payments.void.mutate({ id: payment.id, reason: 'Mistake' });
  expect(await api.invoices.get.query({ id })).toMatchObject(owed);
  for (const path of [`quotes/${quote.id}`, `invoices/${id}`, `contracts/${contract.id}`])
    expect((await fetchPdf(admin, `/pdf/${path}`)).text).toContain('Luz Abad');

  const inDollars = { clientId, lines: LINES, currency: 'USD', exchangeRate: '58.20' } as const;
  expect([
    await api.quotes.create.mutate({ ...inDollars, title: 'Guam' }),
    await api.invoices.create.mutate({ ...inDollars, dueDate: '2027-03-01' }),
  ]).toMatchObject([{ total: 10_000_000 }, { total: 10_000_000 }]);
});

test('people, search, tasks, mail and jobs', async () => {
  const { api, user } = await app.as('admin');
  const colleague = { email: 'ben@example.com', firstName: 'Ben', lastName: 'Uy', roles: ['staff'] };
  expect(await api.users.create.mutate({ ...colleague, password: PASSWORD })).toMatchObject(colleague);

  const details = { email: 'luz@example.com', phone: '+639175550142', company: 'Tala', birthday: '--02-29' };
  const kept = await api.clients.create.mutate({ name: 'Luz Abad' });
  const other = await api.clients.create.mutate({ name: 'Luz M. Abad', ...details });
  await api.clients.merge.mutate({ keepId: kept.id, mergeId: other.id });
  const client = { id: kept.id, name: 'Luz Abad', ...details };
  expect(await api.clients.get.query({ id: kept.id })).toMatchObject(client);
  expect(await api.clients.list.query({})).toMatchObject({ items: [client], total: 1, nextCursor: null });
  expect((await api.search.global.query({ query: 'abad' })).groups).toMatchObject([
    { type: 'clients', items: [{ id: kept.id, title: 'Luz Abad', url: `/clients/${kept.id}` }] },
  ]);

  const task = { title: 'Call', dueDate: '2027-03-01', priority: 'urgent' } as const;
  expect(await api.tasks.create.mutate(task)).toMatchObject({ ...task, assigneeId: user.id });
  expect(await api.tasks.list.query({})).toMatchObject({ items: [task], total: 1, nextCursor: null });

  const email = await api.emails.send.mutate({ to: details.email, subject: 'Hi', body: 'Hello' });
  expect(email).toMatchObject({ subject: 'Hi', status: 'pending' });
  for (const name of ['daily', 'hourly'] as const) await api.jobs.run.mutate({ name });
});
