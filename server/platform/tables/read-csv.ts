import { cleanCell } from './decode.ts';
import { checkColumnCount, rowCounter } from './limits.ts';
import { forEachPaced } from './paced.ts';
import type { Row } from './table.ts';
import { unguardText } from './text-guard.ts';

// The rarest in ordinary text comes first, and wins a tie.
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 100;

/** The quoted cell that starts here, or null when its quotes do not enclose a whole cell. */
function quotedCell(text: string, from: number, separator: string): { cell: string; end: number } | null {
  let open = from;
  while (text[open] === ' ') open += 1;
  if (text[open] !== '"') return null;

  let close = text.indexOf('"', open + 1);
  while (close !== -1 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close === -1) return null;

  let end = close + 1;
  while (text[end] === ' ') end += 1;
  if (![separator, '\r', '\n', undefined].includes(text[end])) return null;
  return { cell: text.slice(open + 1, close).replaceAll('""', '"'), end };
}

// Parsers that follow the standard let one stray quote, as in `"Jun" Santos`, swallow the rows below it.
// Here a quote that encloses no cell is an ordinary character.
function* records(text: string, separator: string): Generator<string[]> {
  const plainCell = new RegExp(`[^${separator}\\r\\n]*`, 'y');
  let at = 0;
  while (at < text.length) {
    const cells: string[] = [];
    let column = 0;
    do {
      const quoted = quotedCell(text, at, separator);
      plainCell.lastIndex = at;
      const cell = quoted ? quoted.cell : (plainCell.exec(text)?.[0] ?? '');
      if (cell !== '') {
        checkColumnCount(column + 1);
        while (cells.length < column) cells.push('');
        cells.push(cell);
      }
      column += 1;
      at = (quoted ? quoted.end : at + cell.length) + 1;
    } while (text[at - 1] === separator);
    if (text[at - 1] === '\r' && text[at] === '\n') at += 1;
    yield cells;
  }
}

/** The separator that splits the most rows, and of those the one that makes the most cells. */
export function detectSeparator(text: string): string {
  const lines = text
    .slice(0, 200_000)
    .replace(/"[^"]*"/g, '')
    .split(/[\r\n]+/, SAMPLE_ROWS);
  const ranked = SEPARATORS.map((separator) => {
    const counts = lines.map((line) => line.split(separator).length - 1).filter(Boolean);
    const usual = counts.toSorted((a, b) => a - b)[Math.floor(counts.length / 2)] ?? 0;
    return { separator, rows: counts.length, usual, even: counts.filter((count) => count === usual).length };
  }).sort((a, b) => b.rows + b.even - (a.rows + a.even) || b.usual - a.usual);
  return ranked[0]?.rows ? ranked[0].separator : ',';
}

export async function readCsv(wholeText: string): Promise<Row[]> {
  const unfenced = /^\s*```/.test(wholeText) ? wholeText.replace(/^ *```\w* *$/gm, '') : wholeText;
  const [hint = '', hinted] = /^"?sep=([,;|\t])"?[,;]*(?:\r\n?|\n)/i.exec(unfenced) ?? [];
  const text = unfenced.slice(hint.length);

  const rows: Row[] = [];
  const countRow = rowCounter();
  let number = 0;
  await forEachPaced(records(text, hinted ?? detectSeparator(text)), (record) => {
    number += 1;
    const cells = record.map((cell) => cleanCell(unguardText(cell)));
    while (cells.at(-1) === '') cells.pop();
    if (cells.length === 0) return;
    countRow({ number, cells });
    rows.push({ number, cells });
  });
  return rows;
}
