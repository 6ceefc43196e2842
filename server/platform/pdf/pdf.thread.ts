import { parentPort } from 'node:worker_threads';
import pdfmake from 'pdfmake';
import type { PdfDocument } from './document.ts';
import { FONTS } from './fonts.ts';
import { layOutPages } from './pages.ts';

const fontFiles = new Set(Object.values(FONTS).flatMap((family) => Object.values(family)));

pdfmake.setFonts(FONTS);
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => fontFiles.has(path));

async function draw(document: PdfDocument): Promise<void> {
  parentPort?.postMessage(await pdfmake.createPdf(layOutPages(document)).getBuffer());
}

// A failure ends this thread and reaches `renderPdf` as its error. The next PDF starts a clean one.
parentPort?.on('message', (document: PdfDocument) => void draw(document));
