import type { Content } from 'pdfmake/interfaces.js';
import type { Block } from './document.ts';
import { GAP, QUIET, shareOf, TEAL, WARNING, WIDTH } from './look.ts';
import { dataUrl, isShort, label, rule, words } from './pieces.ts';
import { factTable, note, table, totals } from './tables.ts';

type Of<Type> = Extract<Block, { type: Type }>;

function title({ text, subtitle, mark, isGoodNews, facts = [] }: Of<'title'>): Content {
  const factsWidth = facts.length > 0 ? 200 : 0;
  const stack = [
    words(text, { fontSize: text.length > 24 ? 16 : 22, bold: true, color: TEAL, lineHeight: 0.95 }),
    subtitle ? words(subtitle, { fontSize: 12, marginTop: 2 }) : [],
    mark ? label(mark, { fontSize: 9, color: isGoodNews ? TEAL : WARNING, marginTop: 4 }) : [],
  ];
  return {
    columns: [
      { width: WIDTH - GAP - factsWidth, stack },
      { width: factsWidth, stack: [factTable(facts, [80, 120], 'right')], marginTop: 4 },
    ],
    marginBottom: 10,
  };
}

function parties({ parties }: Of<'parties'>): Content {
  return {
    columns: parties.map(({ role, name, details = [] }) => ({
      width: shareOf(WIDTH, parties.length),
      stack: [
        label(role, { marginBottom: 2 }),
        words(name, { bold: true, fontSize: 10.5 }),
        ...details.map((detail) => (detail ? words(detail, { color: QUIET }) : [])),
      ],
    })),
    marginBottom: 14,
  };
}

function heading({ text, aside, newPage }: Of<'heading'>): Content {
  const style = { bold: true, fontSize: 11.5 };
  const asideWidth = aside ? 140 : 0;
  return {
    columns: [
      { width: WIDTH - GAP - asideWidth, ...words(text, style) },
      { width: asideWidth, ...words(aside ?? '', { ...style, color: TEAL, alignment: 'right' }) },
    ],
    margin: [0, 8, 0, 5],
    ...(newPage ? { pageBreak: 'before' } : { headlineLevel: 1 }),
  };
}

function bullets(block: Of<'bullets'>): Content {
  const lists = block.lists.filter(({ items }) => items.length > 0);
  if (lists.length === 0) return [];
  return {
    columns: lists.map(({ heading, items }) => ({
      width: shareOf(WIDTH, lists.length),
      stack: [
        heading ? label(heading, { margin: [0, 4, 0, 3] }) : [],
        { ul: items.map((item) => words(item, { marginBottom: 1.5 })), markerColor: TEAL },
      ],
    })),
    marginBottom: 8,
    unbreakable: lists.every(({ items }) => isShort(items.join('\n'))),
  };
}

function signature({ name, image, details = [] }: Of<'signature'>): Content {
  const width = 260;
  const stack: Content[] = [
    image
      ? { image: dataUrl(image), fit: [width, 70], marginBottom: 3 }
      : words(name, { fontSize: 20, margin: [0, 14, 0, 3] }),
    rule(width, QUIET),
    words(name, { bold: true, marginTop: 4 }),
    ...details.map((detail) => words(detail, { color: QUIET, fontSize: 8.5 })),
  ];
  return { columns: [{ width, stack }], margin: [0, 10, 0, 10], unbreakable: true };
}

export function layOutBlock(block: Block): Content {
  switch (block.type) {
    case 'title':
      return title(block);
    case 'parties':
      return parties(block);
    case 'heading':
      return heading(block);
    case 'paragraph':
      return words(block.text, { marginBottom: 7, ...(block.quiet && { color: QUIET, fontSize: 8.5 }) });
    case 'bullets':
      return bullets(block);
    case 'facts':
      return factTable(block.facts, [120, WIDTH - 120]);
    case 'table':
      return table(block.columns, block.rows);
    case 'totals':
      return totals(block.rows);
    case 'note':
      return note(block.heading, block.text);
    case 'signature':
      return signature(block);
  }
}
