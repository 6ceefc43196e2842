import { basename } from 'node:path';
import { root } from '../launcher/project.js';
import { filesUnder } from '../launcher/stamps.js';

/**
 * Every output sits directly in dist/cli, so any chunk finds a thread or the package's root by the same relative path.
 * @returns {import('esbuild').BuildOptions & { write: false }}
 */
export function bundleOptions() {
  const threads = filesUnder('server').filter((file) => file.endsWith('.thread.ts'));
  return {
    absWorkingDir: root,
    entryPoints: ['cli/main.ts', ...threads].map((file) => ({ in: file, out: basename(file, '.ts') })),
    outdir: 'dist/cli',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    write: false,
  };
}
