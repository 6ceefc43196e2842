import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { Redis } from 'ioredis';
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

// In one step: a job added between a listing and its deletion would be left half there, as no real loss leaves it.
const DELETE_KEYS = `local keys = redis.call('KEYS', ARGV[1])
  for _, key in ipairs(keys) do redis.call('DEL', key) end
  return #keys`;

/** Only this installation's keys, since the Redis may be a developer's own. */
export async function redisKeysOf(databaseUrl: string) {
  const [{ id }] = await query(databaseUrl, 'SELECT id FROM "Installation"');
  const redis = new Redis(serverUrl('TEST_REDIS_URL'));
  onTestFinished(() => redis.disconnect());
  return { list: () => redis.keys(`*${id}*`), empty: () => redis.eval(DELETE_KEYS, 0, `*${id}*`) };
}

/** An installation whose processes and files go when the test ends. */
export async function installForTest(settings: Settings = {}, script?: string) {
  const installation = await install(settings, script);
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
