import { binOf } from './launcher/project.js';
import { runWithServers } from './servers/run.ts';

const vitest = [binOf('vitest'), 'run', '--mode=servers', ...process.argv.slice(2)];
process.exitCode = await runWithServers([vitest], { durable: false });
