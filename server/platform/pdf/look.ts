export const MARGIN = 48;
/** An A4 page, less its margins. */
export const WIDTH = 499;
export const GAP = 20;

export const INK = '#172120';
export const QUIET = '#556160';
export const RULE = '#dde2e1';
export const TEAL = '#0b6b66';
export const TINT = '#eef6f5';
export const WARNING = '#b42323';

/** Widths are always numbers: pdfmake would stretch any other column off the page to fit a long word. */
export function shareOf(width: number, count: number): number {
  return (width - GAP * (count - 1)) / count;
}
