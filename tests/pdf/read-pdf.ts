import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { extractText, getDocumentProxy } from 'unpdf';
import type { Browser } from '#tests/support/browser.ts';

/** What a PDF reader finds, with every run of white space as one space. */
export async function readPdf(bytes: Buffer) {
  const { SCREENSHOT_DIR } = process.env;
  if (SCREENSHOT_DIR) {
    const name = expect.getState().currentTestName?.replace(/\W+/g, '-').slice(0, 30);
    await mkdir(SCREENSHOT_DIR, { recursive: true });
    await writeFile(join(SCREENSHOT_DIR, `${name}-${bytes.length}.pdf`), bytes);
  }
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = (await extractText(pdf)).text.map((page) => page.replace(/\s+/g, ' '));
  const { info } = await pdf.getMetadata();
  const { items } = await (await pdf.getPage(1)).getTextContent();
  const rightEdge = Math.max(...items.map((item) => ('width' in item ? item.transform[4] + item.width : 0)));
  const raw = bytes.toString('latin1');
  return {
    pages,
    text: pages.join(' '),
    info,
    /** How far the first page's text reaches, in points. */
    rightEdge,
    fonts: [
      ...new Set([...raw.matchAll(/\/FontName \/\w+\+([\w-]+)/g)].map((match) => match[1] ?? '')),
    ].sort(),
    pictures: raw.match(/\/Subtype \/Image/g)?.length ?? 0,
  };
}

export async function fetchPdf({ request }: Pick<Browser, 'request'>, url: string) {
  const response = await request({ url });
  expect([response.statusCode, response.headers['content-type']]).toEqual([200, 'application/pdf']);
  return { ...(await readPdf(response.rawPayload)), headers: response.headers };
}
