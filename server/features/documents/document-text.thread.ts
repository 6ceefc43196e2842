import { parentPort, workerData } from 'node:worker_threads';
import { fold } from '#shared/text.ts';
import { type Excerpt, excerptOf, MAX_TEXT_LENGTH } from './file-format.ts';
import type { Extracted } from './extract-text.ts';

const MAX_PAGES = 200;

async function readPdf(bytes: Uint8Array): Promise<Excerpt> {
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 });
  let text = '';
  let read = 0;
  while (read < Math.min(pdf.numPages, MAX_PAGES) && text.length < MAX_TEXT_LENGTH) {
    read += 1;
    const { items } = await (await pdf.getPage(read)).getTextContent();
    for (const item of items) if ('str' in item) text += item.hasEOL ? `${item.str}\n` : item.str;
    text += '\n';
  }
  return {
    text: text.slice(0, MAX_TEXT_LENGTH),
    isWhole: read === pdf.numPages && text.length <= MAX_TEXT_LENGTH,
  };
}

async function extract({ bytes, isPdf }: { bytes: Uint8Array; isPdf: boolean }): Promise<Extracted> {
  try {
    const excerpt = isPdf
      ? await readPdf(bytes)
      : excerptOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    // PostgreSQL can store neither NUL nor half of a surrogate pair.
    const content = fold(excerpt?.text.replace(/[\p{Cc}\p{Surrogate}]/gu, ' ') ?? '');
    return { content, reading: content === '' ? 'no_text' : excerpt?.isWhole ? 'whole' : 'partial' };
  } catch (error) {
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    return { content: '', reading: isLocked ? 'locked' : 'unreadable' };
  }
}

// The PDF reader lets some failures in a damaged file go unheard, which would end the thread before it answers.
process.on('unhandledRejection', () => undefined);

parentPort?.postMessage(await extract(workerData as Parameters<typeof extract>[0]));
