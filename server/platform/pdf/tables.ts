import type { Content } from 'pdfmake/interfaces.js';
import type { Cell, Column, Fact } from './document.ts';
import { QUIET, RULE, TEAL, TINT, WIDTH } from './look.ts';
import { isShort, label, padded, stated, words } from './pieces.ts';

const PADDING = 7;

function cell(content: Cell, alignment: Column['align']): Content {
  const { text, detail } = typeof content === 'string' ? { text: content, detail: null } : content;
  const below = detail ? [words(detail, { fontSize: 8, color: QUIET })] : [];
  return { stack: [words(text), ...below], alignment };
}

function textOf(content: Cell): string {
  return typeof content === 'string' ? content : `${content.text}\n${content.detail ?? ''}`;
}

export function table(columns: Column[], rows: Cell[][]): Content {
  const taken = columns.reduce((total, { width = 0 }) => total + width, 0);
  const share = (WIDTH - taken) / columns.filter(({ width }) => !width).length;
  const dontBreakRows = rows.flat().map(textOf).every(isShort);
  return {
    table: {
      headerRows: 1,
      dontBreakRows,
      keepWithHeaderRows: dontBreakRows && rows.length > 0 ? 1 : 0,
      widths: columns.map(({ width = share }) => width - 2 * PADDING),
      body: [
        columns.map(({ heading, align }) =>
          label(heading, { alignment: align, color: TEAL, fillColor: TINT }),
        ),
        ...rows.map((row) => columns.map(({ align }, index) => cell(row[index] ?? '', align))),
      ],
    },
    layout: { ...padded(PADDING, 4.5), hLineWidth: (line) => (line > 1 ? 0.6 : 0), hLineColor: () => RULE },
    marginBottom: 8,
  };
}

export function totals(facts: Fact[]): Content {
  const rows = stated(facts);
  if (rows.length === 0) return [];
  const body = rows.map(([name, value], index) => {
    const style = index === rows.length - 1 ? { bold: true, fontSize: 11, color: TEAL, fillColor: TINT } : {};
    return [words(name, { color: QUIET, ...style }), words(value, { alignment: 'right', ...style })];
  });
  return {
    table: { widths: [110, 122], body },
    layout: padded(PADDING, 3.5),
    margin: [WIDTH - 260, 0, 0, 10],
    unbreakable: true,
  };
}

export function factTable(facts: Fact[], widths: [number, number], alignment?: 'right'): Content {
  const body = stated(facts).map(([name, value]) => [
    words(name, { color: QUIET }),
    words(value, { alignment }),
  ]);
  return body.length === 0 ? [] : { table: { widths, body }, layout: padded(0, 1.5), marginBottom: 8 };
}

export function note(heading: string | undefined, text: string): Content {
  const stack = [heading ? label(heading, { color: TEAL, marginBottom: 3 }) : [], words(text)];
  return {
    table: { widths: [WIDTH - 24], body: [[{ stack, fillColor: TINT }]] },
    layout: padded(12, 9),
    margin: [0, 6, 0, 10],
    unbreakable: isShort(text),
  };
}
