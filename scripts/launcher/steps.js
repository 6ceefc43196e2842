import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { binOf, root } from './project.js';
import { GENERATED } from './stamps.js';

/**
 * @typedef {object} Step
 * @property {string} doing what the user is told
 * @property {string[]} inputs files and folders whose contents decide whether it is out of date
 * @property {string} output a file that it leaves behind
 * @property {() => string[]} command
 * @property {Record<string, string>} [env]
 * @property {boolean} [rewritesInputs]
 */

const node = process.execPath;
const packages = ['package.json', 'package-lock.json'];

function installCommand() {
  const npm = process.env.npm_execpath?.endsWith('npm-cli.js') ? [node, process.env.npm_execpath] : ['npm'];
  // `npm ci` would first delete packages that a running command may be using.
  const verb = existsSync(join(root, 'node_modules')) ? 'install' : 'ci';
  // NODE_ENV=production alone would leave out the build tools, and `npm run -s` would silence npm's errors.
  return [...npm, verb, '--include=dev', '--include=optional', '--ignore-scripts', '--loglevel=error'];
}

/** @satisfies {Record<string, Step>} */
export const steps = {
  install: {
    doing: 'Installing packages',
    inputs: packages,
    output: 'node_modules/esbuild/package.json',
    command: installCommand,
    rewritesInputs: true,
  },
  generate: {
    doing: 'Generating the database client',
    inputs: ['package-lock.json', 'prisma.config.ts', 'prisma/schema'],
    output: `${GENERATED}/client.ts`,
    command: () => [node, binOf('prisma'), 'generate', '--no-hints'],
    // Prisma downloads its schema engine unless this names a file. Generating never runs it.
    env: { PRISMA_SCHEMA_ENGINE_BINARY: node, CHECKPOINT_DISABLE: '1' },
  },
  server: {
    doing: 'Building the server',
    inputs: [...packages, 'scripts/bundle', 'prisma/schema', 'shared', 'server', 'worker', 'cli'],
    output: 'dist/cli/main.js',
    command: () => [node, 'scripts/bundle/build.js'],
  },
  web: {
    doing: 'Building the web app',
    inputs: [...packages, 'shared', 'web'],
    output: 'dist/web/index.html',
    command: () => [node, binOf('vite'), 'build', '--config', 'web/vite.config.ts'],
    env: { NODE_ENV: 'production' },
  },
};
