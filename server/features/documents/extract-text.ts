import { once } from 'node:events';
import { codeOf } from '#server/platform/errors.ts';
import type { Document } from '#server/platform/generated/client.ts';
import { startThread } from '#server/platform/start-thread.ts';

export type Extracted = Pick<Document, 'content' | 'reading'>;

const TIME_LIMIT_MS = 30_000;
const MAX_HEAP_MB = 256;

let lastInLine: Promise<unknown> = Promise.resolve();

async function onThread(bytes: Buffer, isPdf: boolean, timeLimitMs: number): Promise<Extracted> {
  const thread = startThread('document-text', import.meta.url, {
    workerData: { bytes, isPdf },
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  const signal = AbortSignal.timeout(timeLimitMs);
  try {
    const [extracted] = (await once(thread, 'message', { signal })) as [Extracted];
    return extracted;
  } catch (error) {
    if (signal.aborted || codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY')
      return { content: '', reading: 'unreadable' };
    throw error;
  } finally {
    // A damaged file may leave work behind that fails after the answer.
    await thread.on('error', () => undefined).terminate();
  }
}

/** Reads one file at a time, each on a thread that is thrown away, so that no file can stall the app. */
export function extractText(bytes: Buffer, isPdf: boolean, timeLimitMs = TIME_LIMIT_MS): Promise<Extracted> {
  const extracted = lastInLine.then(() => onThread(bytes, isPdf, timeLimitMs));
  lastInLine = extracted.catch(() => undefined);
  return extracted;
}
