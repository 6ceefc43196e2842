import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';
import { OUTCOMES } from '#shared/features/marketing.ts';
import { type FakeSmtp, startSmtp } from '../fakes/smtp.ts';
import { receive } from '../mailbox/steps.ts';
import { type TestApp, useApp } from '../support/app.ts';
import type { Api } from '../support/browser.ts';

export let smtp: FakeSmtp;
export let app: TestApp;

/** Each test file calls it, since files that share a process load this module only once. */
export function useMarketing() {
  beforeAll(
    async () => void (smtp = await startSmtp({ disabledCommands: ['STARTTLS'], allowInsecureAuth: true })),
  );
  beforeEach(() => smtp.reset());
  afterAll(() => smtp.close());
  app = useApp(() => ({ ...smtp.settings, PUBLIC_URL: 'https://agency.example.com' }));
}

export const WORDING = {
  subject: 'Cebu for {{client.first}}',
  body: 'Dear {{client.name}},\nFares have dropped.',
};
export const LINES = [{ description: 'Flights', quantity: '1', unitPrice: 1_500_000 }];

export async function answer(address: string, headers = {}) {
  const { messageId } = await app.db.email.findFirstOrThrow({ where: { to: { has: address } } });
  await receive(app, address.split('@')[0]!, {
    from: { name: '', address },
    references: [messageId!],
    headers,
  });
}

export const mailed = () => smtp.inbox.flatMap(({ recipients }) => recipients).toSorted();
export const draft = (api: Api, list = 'all') =>
  api.campaigns.create.mutate({ ...WORDING, name: 'Seat sale', list });
export const addClient = (api: Api, name: string, more = {}) =>
  api.clients.create.mutate({
    name,
    email: `${name.toLowerCase()}@example.com`,
    marketingConsent: 'opted_in',
    ...more,
  });

export function addMany(count: number) {
  const data = Array.from({ length: count }, (_, at) => {
    const name = `c${String(at).padStart(2, '0')}`;
    const words = { name, sortName: name, searchText: name, email: `${name}@example.com` };
    return { ...words, marketingConsent: 'opted_in' as const, createdAt: app.clock.now() };
  });
  return app.db.client.createMany({ data });
}

export async function send(api: Api, list = 'all') {
  const { id, version } = await draft(api, list);
  await api.campaigns.send.mutate({ id, version });
  return id;
}

export async function workAfter(milliseconds: number) {
  await app.travelTo(new Date(app.clock.now().getTime() + milliseconds).toISOString());
  await app.work();
}

export async function standing(api: Api, id: string) {
  const { status, tally } = await api.campaigns.get.query({ id });
  return {
    status,
    ...Object.fromEntries(OUTCOMES.filter((key) => tally[key]).map((key) => [key, tally[key]])),
  };
}

export function configure(changes: object) {
  const before = { ...app.ctx.config };
  Object.assign(app.ctx.config, changes);
  const undo = () => void Object.assign(app.ctx.config, before);
  onTestFinished(undo);
  return undo;
}

export async function unsubscribe(address: string) {
  const { headers } = smtp.inbox.findLast(({ recipients }) => recipients[0] === address)!;
  const link = headers.find(({ key }) => key === 'list-unsubscribe')!.value.slice(1, -1);
  const answer = await app.server.inject({
    method: 'POST',
    url: new URL(link).pathname,
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    payload: 'List-Unsubscribe=One-Click',
  });
  expect(answer.statusCode).toBe(200);
}
