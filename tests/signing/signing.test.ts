import { PDF } from '@libpdf/core';
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { sha256 } from '#server/platform/tokens.ts';
import { clientDataPath } from '#shared/features/privacy.ts';
import { signedCopyPath } from '#shared/features/signature.ts';
import { makeContract, sendContract, signContract } from '#tests/contracts/contracts.ts';
import { fetchPdf, readPdf } from '#tests/pdf/read-pdf.ts';
import { placesHolding } from '#tests/privacy/everywhere.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeClient, makeQuote } from '#tests/support/sales.ts';

const app = useApp();

const CLIENT_IP = '203.0.113.7';
const SIGNED = { name: 'María Muñoz', consent: true };
const download = async (browser, url) => {
  const response = await browser.request({ url });
  expect(response.statusCode).toBe(200);
  return response.rawPayload;
};

test('each signer’s name and the peso sign can be read back from the sealed PDF', async () => {
  const agent = await app.as('staff');
  for (const name of ['José Ibañez', 'Łucja Wójcik', '김하늘', '陈美玲']) {
    const { text } = await fetchPdf(agent, (await signContract(agent.api, {}, name)).pdfUrl);
    expect(text).toContain(`Signed by ${name}`);
    expect(text).toContain('₱48,500.00');
  }
  const { value } = await app.db.setting.findUnique({ where: { key: 'pdf-seal' } });
  expect(value.sealedKey).toMatch(/^v1\./);
  expect(JSON.stringify(value)).not.toContain('PRIVATE KEY');
});

test('two tabs make one signature, one PDF and one notice', async () => {
  const agent = await app.as('staff');
  const { token, pdfUrl, id } = await sendContract(agent.api);
  const tabs = ['Ana', 'Bea'].map((name) =>
    app.visitor().api.signing.sign.mutate({ ...SIGNED, token, name }),
  );
  const results = await Promise.allSettled(tabs);
  const winner = results.findIndex(({ status }) => status === 'fulfilled');
  expect(results[1 - winner].reason.data.reason).toBe('ALREADY_SIGNED');

  const [mine, theirs] = await Promise.all([
    download(agent, pdfUrl),
    download(app.visitor(), signedCopyPath(token)),
    app.work(),
  ]);
  await app.work();
  expect(new Set([mine, theirs, await download(agent, pdfUrl)].map(sha256)).size).toBe(1);
  expect(await app.db.storedFile.count()).toBe(1);
  expect((await agent.api.contracts.get.query({ id })).signature.name).toBe(['Ana', 'Bea'][winner]);
  expect(await app.db.event.count({ where: { type: 'contract.signed' } })).toBe(1);
  expect((await agent.api.notifications.list.query({})).items).toMatchObject([{ title: 'Contract signed' }]);
  expect((await refusal(agent.api.contracts.withdraw.mutate({ id }))).reason).toBe('WRONG_STATE');
  await expect(app.db.contract.updateMany({ data: { signerName: 'Cora' } })).rejects.toThrow('frozen');
  expect(app.logLines.join()).not.toContain(token);
});

test('a withdrawn, declined, expired or wrong link gets one answer, with nothing of the contract', async () => {
  const { api } = await app.as('staff');
  const visitor = app.visitor();
  const withdrawn = await sendContract(api);
  await api.contracts.withdraw.mutate({ id: withdrawn.id });
  const declined = await sendContract(api);
  await visitor.api.signing.decline.mutate({ token: declined.token, reason: 'The dates moved' });
  const expired = await sendContract(api, { daysToSign: 1 });
  await app.travelTo('2027-03-05T00:00:00Z');

  const answers = new Set();
  for (const token of [withdrawn.token, declined.token, expired.token, expired.id, 'cut-short']) {
    const { open, sign } = visitor.api.signing;
    for (const call of [() => open.mutate({ token }), () => sign.mutate({ ...SIGNED, token })]) {
      const { httpStatus, message } = await refusal(call());
      answers.add(`${httpStatus} ${message}`);
    }
    const response = await visitor.request({ url: signedCopyPath(token) });
    answers.add(`${response.statusCode} ${response.json().error.message}`);
  }
  expect([...answers]).toEqual([expect.stringMatching(/^404 The link may be incomplete/)]);
  expect((await api.contracts.get.query({ id: declined.id })).declineReason).toBe('The dates moved');
  expect((await api.notifications.list.query({})).items).toMatchObject([{ title: 'Contract declined' }]);
});

test('the certificate has the hash, name, address and events, in Manila time', async () => {
  app.clock.set('2027-02-26T02:00:00Z');
  const agent = await app.as('staff');
  const quote = await makeQuote(agent.api, {
    destination: 'Kyoto',
    startDate: '2027-04-10',
    endDate: '2027-04-14',
  });
  const [{ body }] = await agent.api.contractTemplates.list.query();
  const { token, pdfUrl } = await sendContract(agent.api, {
    clientId: quote.clientId,
    quoteId: quote.id,
    body,
  });
  const { signing } = app.visitor(CLIENT_IP).api;
  await app.travelTo('2027-02-27T05:00:00Z');
  const read = await signing.open.mutate({ token });
  await app.travelTo('2027-03-01T16:30:00Z');
  await signing.open.mutate({ token });
  await signing.sign.mutate({ ...SIGNED, token, drawing: 'M20 200L90 30L150 190L220 40L300 200L560 120' });

  // The worker comes days later, as after a crash, and finds the work in the database.
  await app.travelTo('2027-03-09T00:00:00Z');
  await app.work();
  expect(await app.db.storedFile.count()).toBe(1);
  const bytes = await download(agent, pdfUrl);
  const { pages, pictures } = await readPdf(bytes);
  const text = `${read.title}\n\n${read.body}\n`;
  for (const part of [
    'Signed Mar 02, 2027 00:30 Manila time',
    'First viewed Feb 27, 2027 13:00 Manila time',
    'Feb 26, 2027 10:00 Text frozen and issued for signing by Test staff',
    `IP address ${CLIENT_IP}`,
    sha256(text),
  ])
    expect(pages.at(-1)).toContain(part);
  expect(pictures).toBeGreaterThan(0);
  const attached = (await PDF.load(new Uint8Array(bytes))).getAttachment('contract.txt');
  expect(Buffer.from(attached).toString()).toBe(text);
  expect(await app.db.event.count({ where: { type: 'link.opened' } })).toBe(1);

  await app.travelTo('2027-06-01T00:00:00Z');
  expect((await refusal(signing.open.mutate({ token }))).reason).toBe('DEAD_CLIENT_LINK');
});

test('signing needs consent, a name and a readable drawing, and there is no copy before it', async () => {
  const { token } = await sendContract((await app.as('staff')).api);
  const { api, request } = app.visitor();
  for (const wrong of [{ consent: false }, { name: ' . ' }, { drawing: 'M1 1L2 2"/>' }]) {
    const { fields } = await refusal(api.signing.sign.mutate({ ...SIGNED, token, ...wrong }));
    expect(Object.keys(fields)).toEqual(Object.keys(wrong));
  }
  expect((await request({ url: signedCopyPath(token) })).statusCode).toBe(404);
  expect((await request({ url: `/contract-sign/${token}` })).headers).toMatchObject({
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex',
    'cache-control': 'no-store',
  });
  expect(app.logLines.join()).not.toContain(token);
});

test('an address that keeps missing must wait, and others need not', async () => {
  const { token } = await sendContract((await app.as('staff')).api);
  const { open } = app.visitor(CLIENT_IP).api.signing;
  for (let miss = 0; miss < 30; miss++) await refusal(open.mutate({ token: 'cut-short' }));
  expect((await refusal(open.mutate({ token }))).reason).toBe('TOO_MANY_ATTEMPTS');
  expect((await app.visitor().api.signing.open.mutate({ token })).number).toBe('CON-27-0001');
  app.clock.advance(15 * 60_000);
  expect((await open.mutate({ token })).number).toBe('CON-27-0001');
});

test('a merge moves a signed contract and leaves its PDF byte for byte', async () => {
  const admin = await app.as('admin');
  const { id, clientId: mergeId, pdfUrl } = await signContract(admin.api);
  const before = await download(admin, pdfUrl);
  const { id: keepId } = await makeClient(admin.api, 'María C. Muñoz');
  await admin.api.clients.merge.mutate({ keepId, mergeId });
  await app.work();
  expect((await admin.api.contracts.list.query({ clientId: keepId })).items).toMatchObject([{ id }]);
  expect(sha256(await download(admin, pdfUrl))).toBe(sha256(before));
  const zip = unzipSync(await download(admin, clientDataPath(keepId)));
  expect(sha256(zip['files/1 CON-27-0001.pdf'])).toBe(sha256(before));
});

test('an erasure keeps a signed contract and says so, and removes the others and every link', async () => {
  const admin = await app.as('admin');
  const { api } = admin;
  const { id: quoteId, clientId } = await makeQuote(api);
  const signed = await signContract(api, { clientId, quoteId });
  await sendContract(api, { clientId, body: 'Vegetarian meals' });
  await makeContract(api, { clientId, body: 'Vegetarian meals' });
  const friend = await makeContract(api, {
    clientId: (await makeClient(api, 'Cora Lim')).id,
    body: 'With María Muñoz',
  });
  const before = await download(admin, signed.pdfUrl);

  const plan = await api.privacy.planErasure.query({ type: 'client', id: clientId });
  expect(plan.goes.join()).toContain('2 unsigned contracts');
  expect(plan.stays.join()).toContain('1 signed contract, with the text, signature and sealed PDF');
  await api.privacy.erase.mutate({ type: 'client', id: clientId });

  await vi.waitFor(async () => expect(await placesHolding(app, 'Vegetarian')).toEqual([]));
  expect(sha256(await download(admin, signed.pdfUrl))).toBe(sha256(before));
  expect((await api.contracts.get.query({ id: friend.id })).body).toBe('With [erased]');
  expect(await app.db.clientLink.count()).toBe(0);
});
