import { expect, test } from 'vitest';
import { listPlans, planSection } from '#server/features/knowledge/plans.ts';
import { searchSections } from '#server/features/knowledge/search-sections.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';

const app = useApp();

const ids = (sections: { id: string }[]) => sections.map(({ id }) => id);

function page(id: string, fields: object) {
  return { ...planSection(listPlans()[0]), id, title: '', description: '', content: '', tags: [], ...fields };
}

test('a section is a page of the manual', async () => {
  const { api } = await app.as('admin');
  const section = await api.knowledge.section.query({ id: 'tools' });
  expect(section).toMatchObject({
    title: 'Tools',
    icon: 'compass',
    description: expect.stringContaining('markup'),
    category: 'features',
    status: 'active',
    implementationStatus: 'complete',
    tags: ['staff'],
    relatedFeatures: expect.arrayContaining(['books', 'quotes']),
    content: expect.stringContaining('\n## Passport check\n'),
  });
  for (const id of ['nowhere', 'README', '../package']) {
    expect((await refusal(api.knowledge.section.query({ id }))).reason).toBe('NOT_FOUND');
  }
});

test('relevance is that of the best place that matches, and a tag alone is not enough', () => {
  const pages = [
    page('tag', { tags: ['visa'] }),
    page('content', { content: 'A visa.', tags: ['visa'] }),
    page('description', { description: 'VISAS', content: 'A visa.' }),
    page('title', { title: 'Visá', description: 'visa', content: 'A visa.' }),
    page('none', { content: 'Nothing.' }),
  ];
  expect(searchSections(pages, { query: 'Visa' }).map(({ id, relevance }) => [id, relevance])).toEqual([
    ['title', 0.8],
    ['description', 0.6],
    ['content', 0.4],
  ]);
});

test('a result needs every word, and starts at the line and heading that have them', () => {
  const pages = [
    page('one word', { content: 'A refund.' }),
    page('once', { content: 'A refund.\n## Who may?\nA refund of a (deposit).' }),
    page('often', { content: 'Deposit, refund, (deposit), refund, (deposit).' }),
  ];
  expect(searchSections(pages, { query: '(deposit) refund' })).toMatchObject([
    { id: 'often', hash: '' },
    { id: 'once', hash: '#who-may', content: 'A refund of a (deposit).' },
  ]);
});

test('search covers pages and plans, by category, and refuses an empty or endless query', async () => {
  const { api } = await app.as('developer');
  const found = await api.knowledge.search.query({ query: 'exchange rates' });
  expect(found[0]).toMatchObject({ id: 'live-exchange-rates', relevance: 0.8 });
  expect(found.length).toBeGreaterThan(1);
  const plans = await api.knowledge.search.query({ query: 'exchange rates', category: 'enhancements' });
  expect(ids(plans)).toEqual(['live-exchange-rates']);

  for (const query of [' ', 'x'.repeat(201)]) {
    expect((await refusal(api.knowledge.search.query({ query }))).fields).toHaveProperty('query');
  }
});

test('the eleven plans come by phase and priority, and none claims to be built', async () => {
  const { api } = await app.as('admin');
  expect(ids(await api.knowledge.plans.query())).toEqual([
    'online-payment-links',
    'group-departures',
    'supplier-statement-matching',
    'viber-and-messenger-inbox',
    'live-exchange-rates',
    'google-sign-in',
    'bir-electronic-invoicing',
    'client-portal',
    'offline-use',
    'flight-status-alerts',
    'mcp-server',
  ]);
  expect(ids(await api.knowledge.plans.query({ phase: 'innovation' }))).toEqual([
    'flight-status-alerts',
    'mcp-server',
  ]);
  const planned = (await api.knowledge.sections.query()).filter(
    ({ category }) => category === 'enhancements',
  );
  expect(planned.map(({ implementationStatus }) => implementationStatus)).toEqual(Array(11).fill('planned'));
});

test('a guest reads and searches the staff and finance pages, and no others', async () => {
  const { api } = await app.as('guest');
  const sections = await api.help.sections.query();
  expect(new Set(sections.map(({ audience }) => audience))).toEqual(new Set(['Staff', 'Finance']));
  expect((await api.help.section.query({ id: 'tax' })).content).toContain('quarter');
  expect(ids(await api.help.search.query({ query: 'quotes' }))[0]).toBe('quotes');

  expect(ids(await api.help.search.query({ query: 'operating' }))).not.toContain('operating');
  for (const id of ['operating', 'team', 'mcp-server']) {
    expect((await refusal(api.help.section.query({ id }))).reason).toBe('NOT_FOUND');
  }
});
