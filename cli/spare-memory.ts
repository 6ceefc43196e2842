import { setFlagsFromString } from 'node:v8';
import type { Config } from '#server/platform/config.ts';

// On a large machine, V8 would let the heap reach four times what is in use before it collects.
const HEAP_FLAGS = ['--heap-growing-percent=20'];

// Optimising Prisma's query compiler keeps about 60 MB, though nearly every query is compiled only once.
// The embedded database is WebAssembly too, and does need the optimiser.
const UNOPTIMISED_WASM_FLAGS = ['--liftoff-only', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];

/** For a process that runs for long. Call it before the database is opened. */
export function spareMemory(config: Config): void {
  for (const flag of [...HEAP_FLAGS, ...(config.DATABASE_URL ? UNOPTIMISED_WASM_FLAGS : [])])
    setFlagsFromString(flag);
}
