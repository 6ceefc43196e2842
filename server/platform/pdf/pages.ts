import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces.js';
import { layOutBlock } from './blocks.ts';
import type { Letterhead, PdfDocument } from './document.ts';
import { GAP, INK, MARGIN, QUIET, TEAL, WARNING, WIDTH } from './look.ts';
import { dataUrl, rule, words } from './pieces.ts';

/** A heading this far down a page moves to the next, to stay with what it heads. */
const LAST_HEADING_AT = 0.87;

function letterhead({ name, details, logo }: Letterhead): Content {
  const lines = details.map((detail) => words(detail, { fontSize: 8, color: QUIET }));
  const [left, right]: [Content, Content[]] = logo
    ? [{ image: dataUrl(logo), fit: [170, 56] }, [words(name, { bold: true, fontSize: 11 }), ...lines]]
    : [words(name, { bold: true, fontSize: 16, lineHeight: 0.95 }), lines];
  return {
    stack: [
      {
        columns: [
          { width: 220, stack: [left] },
          { width: WIDTH - GAP - 220, stack: right, alignment: 'right' },
        ],
        marginBottom: 12,
      },
      rule(WIDTH, TEAL, 1.2),
    ],
    marginBottom: 18,
  };
}

function footer(text: string, page: number, pages: number): Content {
  return {
    columns: [
      { width: WIDTH - GAP - 80, ...words(text) },
      { width: 80, text: `Page ${page} of ${pages}`, alignment: 'right' },
    ],
    margin: [MARGIN, 18, MARGIN, 0],
    fontSize: 7.5,
    color: QUIET,
  };
}

export function layOutPages(document: PdfDocument): TDocumentDefinitions {
  const { title, watermark, createdAt } = document;
  const agency = document.letterhead.name;
  return {
    pageSize: 'A4',
    pageMargins: [MARGIN, 44, MARGIN, 56],
    language: 'en',
    info: { title, author: agency, creator: 'Lakbay', producer: 'Lakbay', creationDate: createdAt },
    defaultStyle: { font: 'sans', fontSize: 9.5, color: INK, columnGap: GAP },
    watermark: watermark
      ? { text: watermark, color: WARNING, opacity: 0.08, bold: true, fontSize: 130, angle: -35 }
      : undefined,
    content: [letterhead(document.letterhead), ...document.blocks.map((b) => (b ? layOutBlock(b) : []))],
    footer: (page, pages) => footer(`${title} · ${agency}`, page, pages),
    pageBreakBefore: (node) => node.headlineLevel === 1 && node.startPosition.verticalRatio > LAST_HEADING_AT,
  };
}
