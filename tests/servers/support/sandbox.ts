import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { Client } from 'pg';
import { onTestFinished } from 'vitest';
import type { Settings } from './command.ts';
import { install } from './installation.ts';

export function serverUrl(name: 'TEST_DATABASE_URL' | 'TEST_REDIS_URL') {
  const url = process.env[name];
  if (!url) throw new Error(`${name} is not set: run these tests with npm run test:servers.`);
  return url;
}

export async function query(url: string, sql: string) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** The address of an empty database on the test server, dropped when the test ends. */
export async function emptyDatabase() {
  const server = serverUrl('TEST_DATABASE_URL');
  const name = `lakbay_process_${randomUUID().replaceAll('-', '')}`;
  await query(server, `CREATE DATABASE ${name}`);
  onTestFinished(async () => void (await query(server, `DROP DATABASE ${name} WITH (FORCE)`)));
  return Object.assign(new URL(server), { pathname: name }).href;
}

/** An installation whose processes and files go when the test ends. */
export async function installForTest(settings: Settings = {}) {
  const installation = await install(settings);
  onTestFinished(() => installation.remove());
  return installation;
}

/** A port that this test holds, and where every caller is hung up on. */
export async function deafPort() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}
