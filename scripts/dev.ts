import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, watch } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { prepare } from './launcher/prepare.js';
import { root, say } from './launcher/project.js';
import { fingerprint } from './launcher/stamps.js';
import { freePort } from './programs.ts';

const WATCHED = ['cli', 'worker', 'server', 'shared', 'prisma'];
const SETTLE_MS = 150;

if (existsSync(join(root, '.env'))) process.loadEnvFile(join(root, '.env'));
const port = Number(process.env.PORT || 3000);
const url = `http://127.0.0.1:${port}`;

// Vite takes the app's usual port, and passes the server's paths on to PORT.
Object.assign(process.env, { HOST: '127.0.0.1', PORT: String(await freePort()), PUBLIC_URL: url });
const vite = await createServer({
  configFile: join(root, 'web/vite.config.ts'),
  clearScreen: false,
  server: { host: '127.0.0.1', port, strictPort: true },
});
await vite.listen();

let app: ChildProcess | undefined;
let runningSource = '';

async function stopApp(): Promise<void> {
  if (app?.kill()) await once(app, 'exit');
}

async function restartIfChanged(): Promise<void> {
  const source = fingerprint(WATCHED);
  if (source === runningSource) return;
  await prepare(['generate', 'server']);
  await stopApp();
  runningSource = source;
  app = spawn(process.execPath, [join(root, 'dist/cli/main.js'), 'start'], { stdio: 'inherit' });
}

let restarts = Promise.resolve();
// A build that fails leaves the last good server running.
const settled = setTimeout(() => {
  restarts = restarts.then(restartIfChanged).catch((error: Error) => say(error.message));
}, SETTLE_MS);
for (const folder of WATCHED) watch(join(root, folder), { recursive: true }, () => settled.refresh());

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => {
    clearTimeout(settled);
    void restarts.then(stopApp).then(() => process.exit(0));
  });
}
// Vite ends the process itself on SIGTERM.
process.on('exit', () => app?.kill());
