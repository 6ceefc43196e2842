import { expect, test } from 'vitest';
import { currentSection } from '#web/app/shell/current-section.ts';

const clients = { path: '/crm', records: ['quotes'] };
const operations = { path: '/operations', records: ['suppliers'] };
const finance = { path: '/finance', records: ['invoices', 'reports'] };
const all = [{ path: '/' }, clients, operations, finance, { path: '/marketing' }];

test.each([
  ['/', '/'],
  ['/quotes/new', '/crm'],
  ['/suppliers/1', '/operations'],
  ['/reports/cash-flow', '/finance'],
  ['/reports/tasks', '/operations'],
  ['/reports/loyalty', '/marketing'],
  ['/reports/miles-by-month', '/marketing'],
  ['/profile', undefined],
])('the menu marks %s as %s', (pathname, section) => {
  expect(currentSection(all, pathname)).toBe(section);
});

test('a page whose section is closed to someone is marked where they reach it from', () => {
  expect(currentSection([clients, operations], '/reports/bookings')).toBe('/crm');
  expect(currentSection([clients, operations], '/invoices/1')).toBe('/crm');
  expect(currentSection([clients, finance], '/suppliers/1')).toBe('/finance');
});
