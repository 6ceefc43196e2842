import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { binOf, root } from './project.js';

/**
 * @typedef {import('./prepare.js').StepName} StepName
 * @typedef {{ needs: StepName[], run?: () => Promise<void> }} Command
 */

/** @type {StepName[]} */
const SOURCE = ['install', 'generate'];
/** @type {StepName[]} */
const SERVER = [...SOURCE, 'server'];
/** @type {StepName[]} */
const EVERYTHING = [...SERVER, 'web'];

/** @type {Record<string, (args: string[]) => Command>} */
export const commands = {
  lakbay: (args) => ({
    needs: ['start', 'serve', 'demo'].includes(args[0] ?? '') ? EVERYTHING : SERVER,
    run: () => become(join(root, 'dist/cli/main.js'), args),
  }),
  generate: () => ({ needs: SOURCE }),
  build: () => ({ needs: EVERYTHING }),
  test: (args) => ({ needs: SERVER, run: () => become(binOf('vitest'), ['run', ...args]) }),
  'test:e2e': (args) => ({ needs: EVERYTHING, run: () => become(binOf('playwright'), ['test', ...args]) }),
  'test:servers': (args) => ({ needs: SERVER, run: () => task('test-servers', args) }),
  bench: (args) => ({ needs: SERVER, run: () => task('bench', args) }),
  dev: (args) => ({ needs: SERVER, run: () => task('dev', args) }),
  check: (args) => ({ needs: SOURCE, run: () => task('check', args) }),
  migration: (args) => ({ needs: SOURCE, run: () => task('migration', args) }),
};

/**
 * Runs a script in this process, so that signals and the exit code need no passing on.
 * @param {string} script
 * @param {string[]} args
 */
async function become(script, args) {
  process.argv = [process.execPath, script, ...args];
  await import(pathToFileURL(script).href);
}

/**
 * @param {string} name
 * @param {string[]} args
 */
async function task(name, args) {
  const { register } = await import('tsx/esm/api');
  register();
  await become(join(root, 'scripts', `${name}.ts`), args);
}
