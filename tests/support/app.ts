import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { afterAll, beforeAll, beforeEach, inject, vi } from 'vitest';
import { eventHandlers, httpApp } from '#server/app.ts';
import { hashPassword } from '#server/features/users/passwords.ts';
import { readConfig } from '#server/platform/config.ts';
import { createHttpServer } from '#server/platform/http/server.ts';
import { createLog } from '#server/platform/log.ts';
import { openRuntime, type Runtime } from '#server/platform/runtime.ts';
import type { Role } from '#shared/permissions.ts';
import { JOBS } from '#worker/jobs/index.ts';
import { consumeJobs } from '#worker/worker.ts';
import { openBrowser } from './browser.ts';
import { makeDatabase, removeDatabase, type Template } from './databases.ts';

export const PASSWORD = 'correct horse battery';

/** 10:00 on Monday, Mar 01, 2027 in Manila: where every test's clock starts. */
const START = '2027-03-01T02:00:00Z';

const USED_TABLES = `
  SELECT relname FROM pg_class
  WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND pg_relation_size(oid) > 0`;

// Puts every table back as the migrations left it. Replica mode lets that pass the append-only triggers.
const SAVE_SEED = `DO $$ DECLARE t text; BEGIN
  CREATE SCHEMA seed;
  FOR t IN ${USED_TABLES} LOOP
    EXECUTE format('CREATE TABLE seed.%1$I AS TABLE public.%1$I', t);
  END LOOP;
END $$`;
const RESTORE_SEED = `DO $$ DECLARE t text; BEGIN
  SET LOCAL session_replication_role = replica;
  FOR t IN ${USED_TABLES} LOOP
    EXECUTE format('DELETE FROM public.%I', t);
  END LOOP;
  FOR t IN SELECT tablename FROM pg_tables WHERE schemaname = 'seed' LOOP
    EXECUTE format('INSERT INTO public.%1$I TABLE seed.%1$I', t);
  END LOOP;
END $$`;

export type TestApp = ReturnType<typeof useApp>;

/**
 * The real app on a real database of its own, for one test file. Each test starts with empty tables and a clock that
 * stands still until it is moved. Jobs wait in the queue until `work()`.
 */
export function useApp(settings: Record<string, string> | (() => Record<string, string>) = {}) {
  let database: Template;
  let runtime: Runtime;
  let server: FastifyInstance;
  let passwordHash: string;
  let now = new Date(START);
  const logLines: string[] = [];

  const clock = {
    now: () => now,
    set: (instant: string) => void (now = new Date(instant)),
    advance: (milliseconds: number) => void (now = new Date(now.getTime() + milliseconds)),
  };

  beforeAll(async () => {
    database = await makeDatabase(inject('template'));
    const WEB_DIR = join(database.DATA_DIR, 'web');
    await mkdir(WEB_DIR);
    await writeFile(join(WEB_DIR, 'index.html'), '<meta name="csp-nonce" content="__CSP_NONCE__">');

    const given = typeof settings === 'function' ? settings() : settings;
    const config = readConfig({ ...database, WEB_DIR, LOG_LEVEL: 'info', ...given });
    const log = createLog(config, {
      write(line) {
        logLines.push(line);
        if (line.startsWith('{"level":50')) console.error(line);
      },
    });
    runtime = await openRuntime({ config, eventHandlers, clock, log });
    server = await createHttpServer(runtime.ctx, httpApp);
    passwordHash = await hashPassword(PASSWORD);
    await runtime.ctx.db.$executeRawUnsafe(SAVE_SEED);
  });

  beforeEach(async () => {
    clock.set(START);
    logLines.length = 0;
    await runtime.ctx.db.$executeRawUnsafe(RESTORE_SEED);
  });

  afterAll(async () => {
    await server?.close();
    await runtime?.close();
    await removeDatabase(database);
  });

  const app = {
    clock,
    /** What this test has logged so far. */
    logLines,
    get runtime() {
      return runtime;
    },
    get server() {
      return server;
    },
    /** The system's own context, for calling an act as the worker would. */
    get ctx() {
      return runtime.ctx;
    },
    get db() {
      return runtime.ctx.db;
    },

    /** Someone who is not signed in. */
    visitor: (address?: string) => openBrowser(server, address),

    async signIn(email: string, password = PASSWORD) {
      const browser = app.visitor();
      await browser.api.auth.signIn.mutate({ email, password });
      return browser;
    },

    /** A new user with these roles, signed in. */
    async as(...roles: Role[]) {
      const email = `${roles.join('-')}-${randomUUID().slice(0, 8)}@example.com`;
      const user = await app.db.user.create({
        data: { email, firstName: 'Test', lastName: roles.join(' '), roles, passwordHash, createdAt: now },
      });
      return { ...(await app.signIn(email)), user };
    },

    /** Moves the clock, keeping everybody signed in. */
    async travelTo(instant: string) {
      clock.set(instant);
      await app.db.session.updateMany({ data: { lastActiveAt: now } });
    },

    /** Runs the real worker until the queue is empty. A schedule runs only when `jobs.run` has asked for it. */
    async work() {
      for (const job of JOBS) if (job.name !== 'schedule') await job.queueDue(runtime.ctx);
      const consumer = consumeJobs(runtime);
      const isIdle = async () => (await runtime.ctx.queue.backlog()) === 0;
      await vi.waitUntil(isIdle, { interval: 20, timeout: 60_000 }).finally(() => consumer.close());
    },
  };
  return app;
}
