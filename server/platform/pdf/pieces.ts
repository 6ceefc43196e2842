import type { Content, ContentText, CustomTableLayout, Style } from 'pdfmake/interfaces.js';
import type { Fact } from './document.ts';
import { runs } from './fonts.ts';
import { QUIET, RULE } from './look.ts';

export function words(text: string, style: Style = {}): ContentText {
  return { text: runs(text), ...style };
}

export function label(text: string, style: Style = {}): ContentText {
  return words(text.toUpperCase(), { fontSize: 7.5, bold: true, color: QUIET, ...style });
}

export function rule(width: number, lineColor = RULE, lineWidth = 0.6): Content {
  return { canvas: [{ type: 'line', x1: 0, y1: 0, x2: width, y2: 0, lineWidth, lineColor }] };
}

export function dataUrl(png: Uint8Array): string {
  return `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
}

export function stated(facts: readonly Fact[]): [string, string][] {
  return facts.flatMap(([name, value]) => (value ? [[name, value]] : []));
}

/** Whether it can be kept on one page. pdfmake loses the end of an unbreakable thing that is taller than a page. */
export function isShort(text: string): boolean {
  return text.length < 600 && text.split('\n').length < 16;
}

/** A table layout with padding and no lines. */
export function padded(sides: number, ends: number): CustomTableLayout {
  return {
    hLineWidth: () => 0,
    vLineWidth: () => 0,
    paddingLeft: () => sides,
    paddingRight: () => sides,
    paddingTop: () => ends,
    paddingBottom: () => ends,
  };
}
