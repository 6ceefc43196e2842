const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const DECODED: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

/** Plain text as paragraphs. Whatever it holds stays text. */
export function textToHtml(text: string): string {
  return text
    .split(/\r?\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) => `<p>${escapeHtml(paragraph).replace(/\r?\n/g, '<br>')}</p>`)
    .join('');
}

/** The text part of HTML that has been cleaned. A link keeps its address. */
export function htmlToText(cleanHtml: string): string {
  return cleanHtml
    .replace(/\s+/g, ' ')
    .replace(/<a [^>]*?href="([^"]*)"[^>]*>([^<]*)<\/a>/g, (_, href: string, label: string) =>
      href.endsWith(label) ? href.replace(/^(mailto|tel):/, '') : `${label} (${href})`,
    )
    .replace(/(<\/p>)?<\/li>|<br[^>]*>|<\/(div|tr)>/g, '\n')
    .replace(/<li[^>]*>/g, '- ')
    .replace(/<\/(p|h\d|blockquote|ul|ol|table)>|<hr[^>]*>/g, '\n\n')
    .replace(/<\/t[dh]>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&(lt|gt|quot|amp);/g, (entity) => DECODED[entity] ?? entity)
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** The start of a text, with nothing that the database refuses: no null, and no character cut in half. */
export function startOf(text: string, length: number): string {
  return text
    .slice(0, length)
    .replaceAll('\0', '')
    .replace(/\p{Surrogate}/gu, '');
}
