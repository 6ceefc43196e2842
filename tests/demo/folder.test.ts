import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { readConfig } from '#server/platform/config.ts';
import { lockFolder } from '#server/platform/db/folder-lock.ts';
import { demoConfig, markReady, prepareFolder } from '../../cli/demo/folder.ts';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'lakbay-demo-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const addData = () => writeFileSync(join(folder, 'data'), 'kept');

test('the demo takes its port from the environment, and nothing of the real agency’s', () => {
  const real = {
    PORT: '4100',
    HOST: '0.0.0.0',
    PUBLIC_URL: 'https://lakbay.example.com',
    DATA_DIR: '/srv/lakbay/',
    DATABASE_URL: 'postgresql://db.example.com/lakbay',
    REDIS_URL: 'redis://redis.example.com',
    SECRET_KEY: 'k'.repeat(40),
    BACKUP_DIR: '/srv/backups',
    ADMIN_EMAIL: 'owner@example.com',
    SMTP_URL: 'smtp://mail.example.com',
    S3_BUCKET: 'files',
    OPENAI_API_KEY: 'key',
    TELEGRAM_BOT_TOKEN: '1:token',
  };
  expect(demoConfig(real)).toEqual(readConfig({ PORT: '4100', DATA_DIR: '/srv/lakbay-demo' }));
  expect(demoConfig(real, { dir: folder }).DATA_DIR).toBe(folder);
});

test('the demo listens on this computer alone, unless a host is asked for', () => {
  const real = { HOST: '0.0.0.0', PUBLIC_URL: 'https://lakbay.example.com' };
  expect(demoConfig(real).HOST).toBe('127.0.0.1');
  expect(demoConfig(real, { host: ' ' }).HOST).toBe('127.0.0.1');
  expect(demoConfig(real, { host: '::1' })).toMatchObject({ HOST: '::1', PUBLIC_URL: real.PUBLIC_URL });
});

test('an interrupted build starts over, and a finished one is kept until asked afresh', async () => {
  expect(await prepareFolder(folder, false)).toBe('empty');
  addData();
  expect(await prepareFolder(folder, false)).toBe('empty');
  expect(readdirSync(folder)).not.toContain('data');

  addData();
  markReady(folder);
  expect(await prepareFolder(folder, false)).toBe('ready');
  expect(readdirSync(folder)).toContain('data');
  expect(await prepareFolder(folder, true)).toBe('empty');
  expect(readdirSync(folder)).not.toContain('data');
  expect(await prepareFolder(folder, false)).toBe('empty');
});

test('a folder that is not a demo’s is left alone', async () => {
  addData();
  await expect(prepareFolder(folder, true)).rejects.toThrow('not a demo');
  expect(readdirSync(folder)).toEqual(['data']);
});

test('a demo that is running is not emptied', async () => {
  await prepareFolder(folder, false);
  addData();
  const unlock = await lockFolder(folder);
  await expect(prepareFolder(folder, true).finally(unlock)).rejects.toThrow('already in use');
  expect(readdirSync(folder)).toContain('data');
});
