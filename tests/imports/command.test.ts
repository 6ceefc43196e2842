import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installForTest } from '#tests/servers/support/sandbox.ts';
import { csv } from './files.ts';

async function withFile(file: Buffer) {
  const { run, dataDir } = await installForTest();
  await writeFile(join(dataDir, '../contacts.csv'), file);
  return { dataDir, lakbayImport: (line: string) => run(['import', ...line.split(' ')]).ended };
}

const CONTACTS = csv('Name,Email,Bday,Account', 'Ana Lim,oops@,03/04/1990,Bayani Foods', ',,,');

test('a dry run prints its fixed shape, and opens no database', async () => {
  const { lakbayImport, dataDir } = await withFile(
    csv('Name,Email,Phone', 'Ana Lim,oops@,9175550142', ',,0918 555 0143'),
  );
  expect(JSON.parse((await lakbayImport('clients contacts.csv --dry-run --json')).stdout)).toEqual({
    clients: [{ name: 'Ana Lim', email: null, phone: '+639175550142', birthday: null, company: null }],
    rejected: [{ row: 3, reason: expect.any(String) }],
    warnings: [{ row: 2, reason: expect.stringContaining('oops@') }],
  });
  expect(existsSync(dataDir)).toBe(false);
});

test.each([
  ['an ambiguous birthday', 'clients contacts.csv --dry-run', /03\/04\/1990.*row 2.*--date-order dmy/],
  ['a missing file', 'clients other.csv', /other.csv: there is no such file/],
  ['a wrong order', 'clients contacts.csv --date-order ymd', /must be dmy/],
  ['a wrong mapping', 'clients contacts.csv --map B=mail', /The fields are name, /],
  ['an unknown option', 'clients contacts.csv --dry', /Unknown option '--dry'/],
])('%s stops the command with one line', async (_, line, cause) => {
  const { code, stdout, stderr } = await (await withFile(CONTACTS)).lakbayImport(line);
  expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringMatching(cause)],
  });
});

test('the command imports, skips what it imported before, and undoes', async () => {
  const { lakbayImport } = await withFile(CONTACTS);
  const line = 'clients contacts.csv --date-order dmy --map D=company';
  expect(JSON.parse((await lakbayImport(`${line} --dry-run --json`)).stdout).clients).toMatchObject([
    { birthday: '1990-04-03', company: 'Bayani Foods' },
  ]);

  const first = JSON.parse((await lakbayImport(`${line} --json`)).stdout);
  expect(first).toMatchObject({ total: 1, imported: 1, warnings: [{ row: 2 }] });
  expect((await lakbayImport(line)).stdout).toMatch(
    /Row 2: This row has been imported before[^]*0 imported, 1 skipped/,
  );
  expect((await lakbayImport(`undo ${first.id}`)).stdout).toBe('1 client removed.\n');
});
