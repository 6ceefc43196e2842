import { expect, test } from 'vitest';
import { formatMoney } from '#shared/currency.ts';
import { recordStanding } from '#server/features/assistant/standing.ts';
import { toolResults } from '#tests/fakes/openai.ts';
import { makeClient, makeInvoice, makeQuote, payment, pesos } from '#tests/support/sales.ts';
import { useChat } from './chat.ts';

const { app, model, ask, call, read } = await useChat();

const sale = (price: number) => ({
  lines: [{ description: 'Tour', quantity: '1', unitPrice: pesos(price), unitCost: pesos(1000) }],
});

test('the model is offered these tools, and none that sends, pays, deletes or changes access', async () => {
  const { api } = await app.as('admin');
  model.script({ say: 'Hello.' });
  expect((await ask(api)).reply).toBe('Hello.');

  const [request] = model.requests;
  const tools = Object.fromEntries(request.tools.map(({ function: tool }) => [tool.name, tool.parameters]));
  expect(request).toMatchObject({ model: 'scripted', stream: true });
  expect(Object.keys(tools).join(' ')).toBe(
    'search_clients create_task get_client_details generate_report analyze_data search_documentation ' +
      'get_feature_status get_system_overview get_enhancement_plans read_deadlines read_tasks read_quotes ' +
      'read_bookings read_invoices read_miles draft_quote draft_itinerary draft_email',
  );
  expect(tools.search_clients.properties.limit).toMatchObject({ type: 'integer', default: 10 });
  expect(tools.create_task.properties.priority.enum).toEqual(['low', 'medium', 'high']);
  expect(tools.draft_quote.properties.lines.items.properties.unit_price.type).toBe('string');
});

test('search_clients gives the list’s first ten, or up to a hundred', async () => {
  const { api } = await app.as('admin');
  const data = Array.from({ length: 105 }, (_, index) => {
    const name = `Santos ${String(index).padStart(3, '0')}`;
    const folded = name.toLowerCase();
    return { name, sortName: folded, searchText: folded, createdAt: app.clock.now() };
  });
  await app.db.client.createMany({ data });
  await api.clients.create.mutate({ name: 'Ana Lim', company: 'Santos Foods', status: 'inactive' });

  const screen = await api.clients.list.query({ search: 'santos', limit: 10 });
  const result = await read(api, 'search_clients', { query: 'santos', status: null });
  expect([result.total, screen.total]).toEqual([106, 106]);
  expect(result.clients.map(({ link }) => link)).toEqual(screen.items.map(({ id }) => `/clients/${id}`));
  expect((await read(api, 'search_clients', { limit: 500 })).clients).toHaveLength(100);
  expect((await read(api, 'search_clients', { status: 'inactive' })).clients).toMatchObject([
    { name: 'Ana Lim' },
  ]);
});

test('get_client_details gives the client page’s figures, by id or by name', async () => {
  const { api } = await app.as('admin');
  const invoice = await makeInvoice(api, sale(12_345.67));
  await api.payments.record.mutate(payment(invoice, pesos(2000.5)));
  const { clientId } = invoice;
  const { money } = await api.clientOverview.summary.query({ clientId });

  const result = await read(api, 'get_client_details', { client_id: clientId });
  expect(result.money).toMatchObject({
    balanceOwed: '₱10,345.17',
    lifetimeValue: formatMoney(money.lifetimeValue),
  });
  expect(result.money.balanceOwed).toBe(formatMoney(money.balance));
  expect(result.health.score).toBe((await api.health.get.query({ clientId })).score);

  await makeClient(api, 'María Muñoz Reyes');
  expect(await read(api, 'get_client_details', { client_name: 'maria munoz' })).toEqual(result);
  expect((await read(api, 'get_client_details', { client_name: 'maria' })).clients).toHaveLength(2);
  expect(await read(api, 'get_client_details')).toBe(
    'I encountered an error executing get_client_details: Either client_id or client_name must be provided',
  );
});

test('create_task runs at once, as the admin, with its defaults', async () => {
  const { api, user } = await app.as('admin');
  const { turn } = await call(api, 'create_task', '');
  const [task] = (await api.tasks.list.query({})).items;
  expect(task).toMatchObject({
    title: 'New Task',
    priority: 'medium',
    status: 'pending',
    assigneeId: user.id,
  });
  expect(turn).toMatchObject({ type: 'action', cards: [{ state: 'confirmed', link: `/tasks/${task.id}` }] });

  expect(await read(api, 'create_task', { priority: 'urgent' })).toContain('Choose low, medium or high');
  expect(await app.db.task.count()).toBe(1);
});

test('generate_report gives the Reports screen’s totals for each type and period', async () => {
  const { api } = await app.as('admin');
  await makeInvoice(api, sale(12_345.67));
  await api.tasks.create.mutate({ title: 'Call', dueDate: '2027-03-07' });
  await app.travelTo('2027-03-07T15:59:00Z');

  for (const [type, id, period, from, to, label, value] of [
    ['revenue', 'sales-by-month', 'month', '2027-03-01', '2027-03-31', 'Net commission', '₱11,345.67'],
    ['tasks', 'tasks', 'week', '2027-03-01', '2027-03-07', 'Open', 1],
    ['clients', 'clients', 'quarter', '2027-01-01', '2027-03-31', 'New clients', 1],
    ['bookings', 'bookings', 'year', '2027-01-01', '2027-12-31', 'Value booked', '₱12,345.67'],
  ] as const) {
    const result = await read(api, 'generate_report', { report_type: type, period });
    expect(result).toMatchObject({
      from,
      to,
      link: `/reports/${id}?from=${from}&to=${to}`,
      totals: { [label]: value },
    });
    const { columns, totals } = await api.reports.run.query({ id, from, to });
    for (const column of columns.filter((each) => each.type !== 'percent')) {
      const total = totals[column.key];
      expect(result.totals[column.label]).toBe(column.type === 'money' ? formatMoney(total) : total);
    }
  }
});

test('analyze_data compares with the period before, and says what was never recorded', async () => {
  const { api } = await app.as('admin');
  await app.travelTo('2027-02-10T02:00:00Z');
  const invoice = await makeInvoice(api, sale(10_000));
  await app.travelTo('2027-03-01T02:00:00Z');
  expect((await read(api, 'analyze_data')).clientHealth.Healthy).toEqual({
    current: 0,
    previous: 'Not recorded',
  });

  await api.jobs.run.mutate({ name: 'daily' });
  await app.work();
  const before = await api.clients.list.query({ health: 'needs_attention' });
  await makeInvoice(api, sale(25_000.5));
  await api.payments.record.mutate(payment(invoice, pesos(4000)));
  const clientId = (await makeClient(api, 'Ben Cruz')).id;
  await api.enquiries.create.mutate({ clientId, destination: 'Seoul', budget: pesos(80_000) });
  await recordStanding(app.ctx);

  const result = await read(api, 'analyze_data', { period: 'month' });
  const { pipeline } = (await api.dashboard.summary.query()).sales;
  const owed = (await api.reports.run.query({ id: 'receivables' })).figures[0];
  const now = await api.clients.list.query({ health: 'needs_attention' });
  expect(now.total).toBeGreaterThan(before.total);
  expect(owed.value).toBe(pesos(31_000.5));
  expect(result).toMatchObject({
    previous: { from: '2027-02-01', to: '2027-02-28' },
    sales: { Sales: { current: '₱25,000.50', previous: '₱10,000.00', change: '₱15,000.50' } },
    receivables: { [owed.label]: { current: '₱31,000.50', previous: '₱10,000.00' } },
    pipeline: {
      'Open enquiries': { current: pipeline.count, previous: 0, change: 1 },
      'Value of open enquiries': { current: formatMoney(pipeline.total), previous: '₱0.00' },
    },
    clientHealth: { 'Needs attention': { current: now.total, previous: before.total } },
  });
});

test('the four tools about Lakbay itself agree with the admin dashboard and the knowledge base', async () => {
  const { api } = await app.as('admin');
  await makeClient(api);

  const matches = await api.knowledge.search.query({ query: 'invoice', category: 'features' });
  const { sections, total } = await read(api, 'search_documentation', {
    query: 'invoice',
    category: 'features',
  });
  expect(total).toBe(matches.length);
  expect(sections[0]).toMatchObject({ name: matches[0].title, relevance: matches[0].relevance });
  expect(sections[0].link).toBe(`/admin?tab=knowledge-base&section=${matches[0].id}`);
  expect(Math.max(...sections.map(({ content }) => content.length))).toBeLessThanOrEqual(500);
  expect(await read(api, 'search_documentation', {})).toContain('Failed to search documentation');

  const crm = (await api.admin.features.query()).find(({ name }) => name === 'crm-system');
  expect((await read(api, 'get_feature_status', { feature_name: 'CRM system' })).features).toMatchObject([
    {
      name: 'crm-system',
      status: crm.status,
      implementationPercent: crm.implementation,
      userCount: crm.userCount,
    },
  ]);
  expect((await read(api, 'get_feature_status')).features).toHaveLength(6);
  expect(await read(api, 'get_feature_status', { feature_name: 'payroll' })).toContain(
    'Failed to get feature status: Feature "payroll" not found. Available features: crm-system, smart-tasks,',
  );

  const { totalFeatures, activeFeatures, plannedFeatures, systemHealth, integrations } =
    await api.admin.overview.query();
  expect(await read(api, 'get_system_overview')).toMatchObject({
    totalUsers: 1,
    totalClients: 1,
    totalFeatures,
    activeFeatures,
    plannedFeatures,
    systemHealth,
    integrations,
  });

  const titles = (plans) => plans.map(({ title }) => title);
  expect((await read(api, 'get_enhancement_plans')).total).toBe(11);
  expect(titles((await read(api, 'get_enhancement_plans', { phase: 'immediate' })).plans)).toEqual(
    titles(await api.knowledge.plans.query({ phase: 'immediate' })),
  );
});

test('quotes, bookings, invoices, deadlines, tasks and miles are read with each amount in its currency', async () => {
  const { api } = await app.as('admin');
  const invoice = await makeInvoice(api, sale(12_345.67));
  const { clientId, bookingId } = invoice;
  const lines = [{ description: 'Ryokan', quantity: '2', unitPrice: 15_000 }];
  const quote = await makeQuote(api, { clientId, currency: 'JPY', exchangeRate: '0.38', lines });
  await api.loyalty.enrol.mutate({ clientId });
  await api.payments.record.mutate(payment(invoice, pesos(5000)));
  await api.tasks.create.mutate({ title: 'Call María', clientId });
  await app.work();

  const yen = (amount: string) => `JPY\u00a0${amount}`;
  expect(await read(api, 'read_quotes', { status: 'draft' })).toMatchObject({
    total: 1,
    quotes: [{ name: quote.number, total: yen('30,000'), link: `/quotes/${quote.id}` }],
  });
  expect((await read(api, 'read_quotes', { id: quote.id })).options[0].lines[0].unitPrice).toBe(
    yen('15,000'),
  );
  const owing = { total: '₱12,345.67', balance: '₱7,345.67' };
  expect((await read(api, 'read_bookings', { client_id: clientId })).bookings).toMatchObject([owing]);
  expect(await read(api, 'read_bookings', { id: bookingId })).toMatchObject({
    lines: [{ amount: '₱12,345.67' }],
  });
  expect((await read(api, 'read_invoices', { query: invoice.number })).invoices).toMatchObject([owing]);
  expect(await read(api, 'read_invoices', { id: invoice.id })).toMatchObject(owing);
  expect((await read(api, 'read_deadlines', { kind: 'instalment' })).deadlines).toMatchObject([
    { amount: '₱7,345.67', link: `/invoices/${invoice.id}` },
  ]);
  expect((await read(api, 'read_tasks', { query: 'call maria' })).tasks).toMatchObject([
    { name: 'Call María' },
  ]);

  const { balance } = await api.loyalty.get.query({ clientId });
  expect(balance).toBeGreaterThan(0);
  expect(await read(api, 'read_miles', { client_id: clientId })).toMatchObject({ miles: balance });
  expect((await read(api, 'read_miles')).members).toMatchObject([{ miles: balance }]);
});

test.each([undefined, 'plain', 'unindexed'] as const)('tools chain, in the dialect %s', async (dialect) => {
  const { api } = await app.as('admin');
  const invoice = await makeInvoice(api);
  model.script(
    { dialect, say: 'Let me look.', calls: [['search_clients', { query: 'muñoz' }]] },
    (request) => {
      const { id } = toolResults(request)[0].clients[0];
      const task = {
        title: 'Chase “the balance”',
        related_client_id: id,
        due_date: '2027-03-05',
        priority: 'high',
      };
      return {
        dialect,
        calls: [
          ['read_invoices', { client_id: id }],
          ['create_task', task],
        ],
      };
    },
    (request) => {
      const { client, balance, name } = toolResults(request)[1].invoices[0];
      return { dialect, say: `${client.name} owes ${balance} on ${name}.` };
    },
  );

  expect(await ask(api)).toMatchObject({
    reply: `Let me look.\n\nMaría Muñoz owes ₱100,000.00 on ${invoice.number}.`,
    tools: ['search_clients', 'read_invoices', 'create_task'],
    links: [{ link: `/clients/${invoice.clientId}` }, { link: `/invoices/${invoice.id}` }],
  });
  expect((await api.tasks.list.query({ search: 'chase' })).items).toMatchObject([
    { title: 'Chase “the balance”', clientId: invoice.clientId, dueDate: '2027-03-05', priority: 'high' },
  ]);
});
