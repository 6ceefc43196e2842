import { Worker, type WorkerOptions } from 'node:worker_threads';

/** Runs `NAME.thread.ts`, which lies beside the module whose `import.meta.url` is given. */
export function startThread(name: string, beside: string, options: WorkerOptions = {}): Worker {
  if (!beside.endsWith('.ts')) return new Worker(new URL(`${name}.thread.js`, beside), options);
  // Tests run the source, and a thread does not inherit their TypeScript loader.
  const source = JSON.stringify(new URL(`${name}.thread.ts`, beside));
  const load = `import('tsx/esm/api').then((tsx) => (tsx.register(), import(${source})))`;
  return new Worker(load, { ...options, eval: true, execArgv: [] });
}
