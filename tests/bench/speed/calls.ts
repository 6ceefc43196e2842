import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { addDays, manilaDay } from '#shared/days.ts';
import type { Api } from '#tests/servers/support/api.ts';
import type { Caller } from './caller.ts';
import { listCalls } from './lists.ts';

type Run = () => Promise<unknown>;

interface Call {
  name: string;
  /** Between calls, for the worker to follow each one up. */
  pauseMs?: number;
  /** Gives nothing when there is too little data for the call. */
  prepare(): Run | undefined | Promise<Run | undefined>;
}

/** The most that a median may be on PostgreSQL, in floors. The embedded database may take twice as long. */
export const AIMS = { lists: 5, 'client search': 10, 'global search': 20, writes: 8, summaries: 50 };
export type Group = keyof typeof AIMS;

/** The rare word is the first seeded client's mobile number. */
export const QUERIES = {
  'common word': 'santos',
  'rare word': '7368787',
  'two letters': 'ma',
  'no match': 'xqzvw',
};

const WRITE_PAUSE_MS = 200;

export function createClient(caller: Caller) {
  const key = randomUUID().slice(0, 8);
  return caller.mutate('clients.create', { name: `Amihan ${key}`, email: `${key}@example.com` });
}

/** Pays one peso off each of the open invoices in turn. */
export async function paymentRecorder(api: Api) {
  const { items } = await api.invoices.list.query({ status: 'sent', limit: 200 });
  assert.ok(items.length > 0, 'There is no open invoice to pay: seed more clients.');
  let turn = 0;
  return (caller: Caller) => {
    const { id: invoiceId, client } = items[turn++ % items.length];
    const payment = { clientId: client.id, amount: 100, method: 'cash', idempotencyKey: randomUUID() };
    return caller.mutate('payments.record', { ...payment, allocations: [{ invoiceId, amount: 100 }] });
  };
}

/** Writes come last, since the worker follows each one up. */
export async function callsToTime(api: Api, caller: Caller, staff: Caller): Promise<[Group, Call[]][]> {
  const to = manilaDay(new Date());
  const lastYear = { from: addDays(to, -364), to };
  const [{ id: agentId }] = (await api.users.list.query({ role: 'staff', sort: 'created', order: 'asc' }))
    .items;
  const read = (name: string, path: string, input?: object) => ({
    name,
    prepare: () => () => caller.query(path, input),
  });
  const searches = (path: string, field: string) =>
    Object.entries(QUERIES).map(([name, query]) => read(name, path, { [field]: query }));
  async function preparePayment() {
    const pay = await paymentRecorder(api);
    return () => pay(caller);
  }

  return [
    ['lists', listCalls(caller, staff, { year: Number(to.slice(0, 4)) - 1, lastYear, agentId })],
    ['client search', searches('clients.list', 'search')],
    ['global search', searches('search.global', 'query')],
    [
      'summaries',
      [
        read('dashboard', 'dashboard.summary'),
        read('smart-list counts', 'clientLists.counts', {}),
        read('enquiry board', 'enquiries.board', {}),
        read('calendar month', 'calendar.window', { from: addDays(to, -15), to: addDays(to, 15) }),
        read('report tax', 'reports.tax', { year: Number(to.slice(0, 4)) - 1 }),
        ...(await api.reports.list.query()).map(({ id }) =>
          read(`report ${id}`, 'reports.run', { id, ...lastYear }),
        ),
      ],
    ],
    [
      'writes',
      [
        { name: 'create a client', pauseMs: WRITE_PAUSE_MS, prepare: () => () => createClient(caller) },
        { name: 'record a payment', pauseMs: WRITE_PAUSE_MS, prepare: preparePayment },
        { name: 'record a payment, back to back', prepare: preparePayment },
      ],
    ],
  ];
}
