import { build } from 'esbuild';
import { bundleOptions } from './options.js';
import { publish } from './publish.js';

// esbuild has already printed why it failed.
const result = await build(bundleOptions()).catch(() => process.exit(1));
publish(result.outputFiles);
