import { cleanWrittenHtml } from '../mail/clean-html.ts';

const BLOCK_TAG = /(<\/?(?:p|h2|h3|ul|ol|li|blockquote|hr)\b[^>]*>)/;
const BREAK = '<br />';
const EMPTY_ELEMENT = /<(\w+)[^>]*><\/\1>/g;

/** A merge field that was only partly made bold, or partly made a link, is put together again. */
export function cleanBody(html: string): string {
  const whole = cleanWrittenHtml(html).replace(/\{\{[^{}]{0,300}\}\}/g, (field) => {
    const tags = field.match(/<[^>]*>/g) ?? [];
    return field.replace(/<[^>]*>/g, '') + tags.join('');
  });
  return withoutEmptyElements(cleanWrittenHtml(whole));
}

function withoutEmptyElements(html: string): string {
  const shorter = html.replace(EMPTY_ELEMENT, '');
  return shorter === html ? html : withoutEmptyElements(shorter);
}

/** Rewrites each line of formatted text. A line that gives null is left out. */
export function rewriteLines(html: string, rewrite: (line: string) => string | null): string {
  const pieces = cleanBody(html)
    .split(BLOCK_TAG)
    .map((piece) =>
      BLOCK_TAG.test(piece)
        ? piece
        : piece
            .split(BREAK)
            .flatMap((line) => rewrite(line) ?? [])
            .join(BREAK),
    );
  // A line that was left out may have held half of a pair of tags.
  return withoutEmptyElements(cleanWrittenHtml(pieces.join('')));
}
