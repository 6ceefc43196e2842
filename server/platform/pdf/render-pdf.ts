import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { MINUTE_MS } from '#shared/days.ts';
import { AppError } from '../errors.ts';
import { startThread } from '../start-thread.ts';
import type { PdfDocument } from './document.ts';
import { withDrawablePictures } from './pictures.ts';

const TIME_LIMIT_MS = MINUTE_MS;
const IDLE_MS = 30 * MINUTE_MS;

let thread: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let lastInLine: Promise<unknown> = Promise.resolve();

function stopThread(): void {
  void thread?.terminate();
  thread = undefined;
}

async function draw(document: PdfDocument, timeLimitMs: number): Promise<Buffer> {
  clearTimeout(idle);
  const drawing = (thread ??= startThread('pdf', import.meta.url));
  const signal = AbortSignal.timeout(timeLimitMs);
  try {
    drawing.postMessage(document);
    const [bytes] = (await once(drawing, 'message', { signal })) as [Uint8Array];
    drawing.unref();
    idle = setTimeout(stopThread, IDLE_MS).unref();
    return Buffer.from(bytes);
  } catch (error) {
    stopThread();
    throw signal.aborted ? new AppError('PDF_TOO_SLOW', { seconds: timeLimitMs / 1000 }) : error;
  }
}

/** Draws PDFs one at a time on a thread of their own, so that no request waits. Call it outside any transaction. */
export async function renderPdf(document: PdfDocument, timeLimitMs = TIME_LIMIT_MS): Promise<Buffer> {
  const drawable = await withDrawablePictures(document);
  const drawn = lastInLine.then(() => draw(drawable, timeLimitMs));
  lastInLine = drawn.catch(() => undefined);
  return drawn;
}
