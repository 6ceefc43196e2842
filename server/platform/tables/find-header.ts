import { MAX_TOP_ROWS } from './limits.ts';
import type { Row } from './table.ts';

export interface Header {
  /** 0 when the rows have no headings. */
  row: number;
  headings: string[];
  /** How many different things the headings are known to name. */
  score: number;
}

/** What a heading names, or null when the caller does not know it. */
export type Recognise = (heading: string) => string | null;

/** An email, a phone number or a date: something that no heading holds. */
export function looksLikeData(cell: string): boolean {
  return /\S@\S|^[+(]*\d[\d\s().\-/]{6,}/.test(cell);
}

function scored(row: number, headings: string[], recognise: Recognise): Header {
  const known = new Set(headings.map((heading) => (heading ? recognise(heading) : null)).filter(Boolean));
  const dataCells = headings.filter(looksLikeData).length;
  return { row, headings, score: dataCells * 2 >= known.size ? 0 : known.size };
}

const filled = (cells: string[]): number => cells.filter(Boolean).length;

/** This row as the header. A heading merged down from the row above fills its gap. */
export function headerAt(rows: Row[], number: number, recognise: Recognise): Header {
  const index = rows.findIndex((row) => row.number === number);
  const alone = scored(number, rows[index]?.cells ?? [], recognise);
  const above = rows[index - 1];
  if (alone.score === 0 || above?.number !== number - 1 || filled(above.cells) < 2) return alone;

  const width = Math.max(alone.headings.length, above.cells.length);
  const headings = Array.from({ length: width }, (_, at) => alone.headings[at] || above.cells[at] || '');
  const merged = scored(number, headings, recognise);
  return merged.score > alone.score ? merged : alone;
}

/** Finds the headings below any titles: the row that names the most known things. */
export function findHeader(rows: Row[], recognise: Recognise): Header {
  const top = rows.slice(0, MAX_TOP_ROWS);
  const widest = Math.max(...top.map((row) => filled(row.cells)));
  const firstFull = top.find((row) => filled(row.cells) * 2 > widest);
  // One known word proves little among the data: a client can be called "Ace Company".
  const [best] = top
    .map((row) => headerAt(top, row.number, recognise))
    .filter(({ score, row }) => score > 1 || (score === 1 && row <= (firstFull?.number ?? 0)))
    .sort((a, b) => b.score - a.score || filled(b.headings) - filled(a.headings));
  if (best) return best;

  const first = top.find((row) => filled(row.cells) >= Math.min(2, widest));
  if (!first || first.cells.some(looksLikeData)) return { row: 0, headings: [], score: 0 };
  return { row: first.number, headings: first.cells, score: 0 };
}
