import { EventEmitter } from 'node:events';
import { Socket } from 'node:net';
import fc from 'fast-check';

// Every `app.work()` starts a queue consumer, and each leaves a listener on the pool.
EventEmitter.defaultMaxListeners = 100;

fc.configureGlobal({ seed: 20_270_101 });

const servers = [process.env.TEST_DATABASE_URL, process.env.TEST_REDIS_URL].flatMap((url) =>
  url ? new URL(url).hostname : [],
);
const allowed = new Set(['localhost', '127.0.0.1', '::1', ...servers]);

// Tests reach nothing but this machine and the servers that they were given.
// oxlint-disable-next-line typescript/unbound-method
const connect = Socket.prototype.connect;
Socket.prototype.connect = function (this: Socket, ...args: unknown[]) {
  const [first, second] = args.flat();
  const host = typeof first === 'object' ? (first as { host?: string }).host : second;
  if (typeof host === 'string' && !allowed.has(host)) throw new Error(`A test tried to connect to ${host}.`);
  return Reflect.apply(connect, this, args);
};
