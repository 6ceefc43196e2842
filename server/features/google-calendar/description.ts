const TAG = /<\/?(a|b|i|u|p|br|ul|ol|li|div|span|strong|em|wbr|html-blob)(\s[^<>]*)?\/?>/gi;
const LINK = /<a\s[^<>]{0,200}?href="([^"<>]*)"[^<>]*>([^<>]*)<\/a>/gi;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' };

/** Google's editor writes descriptions in HTML, and other programs write them in plain text. */
export function readDescription(written: string): string {
  return written
    .replace(LINK, (_, url: string, words: string) => (words === url ? url : `${words} (${url})`))
    .replace(/<br\s?\/?>|<\/(p|div|li)>/gi, '\n')
    .replace(TAG, '')
    .replace(/&(amp|lt|gt|quot|#39|nbsp);/g, (_, name: string) => ENTITIES[name] ?? '');
}

/** Escapes only what Google would take for HTML, since some phones show a description as it is written. */
export function writeDescription(text: string): string {
  if (!/<[a-z/!]|&#?\w+;/i.test(text)) return text;
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
