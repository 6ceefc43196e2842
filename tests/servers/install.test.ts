import { execFile } from 'node:child_process';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { extractText } from 'unpdf';
import { expect, onTestFinished, test } from 'vitest';
import { pdfPath } from '#shared/links.ts';
import { root } from '../../scripts/launcher/project.js';
import { signIn } from './support/api.ts';
import { INVOICE_TOTAL, invoicedBooking } from './support/sale.ts';
import { installForTest } from './support/sandbox.ts';

const npm = (cwd: string, ...args: string[]) =>
  promisify(execFile)('npm', [...args, '--loglevel=error', '--no-audit', '--no-fund'], { cwd });

test('the tarball from npm pack installs outside the checkout, and runs through to a paid invoice with its PDF', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'lakbay-install-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  await npm(root, 'pack', '--pack-destination', folder);
  const [tarball] = await readdir(folder);
  await npm(folder, 'install', '--global', '--prefix', folder, '--prefer-offline', `./${tarball}`);

  const app = await installForTest({}, join(folder, 'bin/lakbay'));
  const command = await app.start();
  const sale = await invoicedBooking(app.url);
  await sale.pay(INVOICE_TOTAL);
  const invoice = await sale.admin.invoices.get.query({ id: sale.invoice.id });
  expect(invoice).toMatchObject({ status: 'paid', balance: 0 });
  await sale.expectNotices(1);

  const { cookies } = await signIn(app.url);
  const headers = { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') };
  const get = (path: string) => fetch(app.url + path, { headers });
  const pdf = await (await get(pdfPath('invoices', invoice.id))).arrayBuffer();
  const { text } = await extractText(new Uint8Array(pdf), { mergePages: true });
  for (const words of [invoice.number, 'Luz Abad', '30,000.00']) expect(text).toContain(words);

  const [, script] = /<script[^>]+src="(\/assets\/[^"]+)"/.exec(await (await get('/')).text()) ?? [];
  expect((await get(script)).headers.get('content-type')).toContain('javascript');
  expect(await command.stop()).toMatchObject({ code: 0 });
}, 600_000);
