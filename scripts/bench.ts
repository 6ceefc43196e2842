import { Stop } from './launcher/project.js';
import { filesUnder } from './launcher/stamps.js';
import { runWithServers } from './servers/run.ts';

const words = process.argv.slice(2);
const benchmarks = filesUnder('tests/bench').filter(
  (file) => file.endsWith('.bench.ts') && (words.length === 0 || words.some((word) => file.includes(word))),
);
if (benchmarks.length === 0)
  throw new Stop(`No *.bench.ts file in tests/bench matches "${words.join(' ')}".`);

// A process each, so that one benchmark's memory is not counted against the next.
const runs = benchmarks.map((file) => ['--expose-gc', '--import=tsx', file]);
process.exitCode = await runWithServers(runs, { durable: true });
