import sanitizeHtml from 'sanitize-html';

const LINK_SCHEMES = ['http', 'https', 'mailto', 'tel'];
const WRITTEN_TAGS = [
  'p',
  'br',
  'strong',
  'em',
  'u',
  's',
  'a',
  'ul',
  'ol',
  'li',
  'blockquote',
  'h2',
  'h3',
  'hr',
];
const LAYOUT = ['style', 'align', 'valign', 'width', 'height', 'bgcolor', 'dir', 'colspan', 'rowspan'];
const DECODED: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** What staff wrote, with only the formatting that the composer offers. */
export function cleanWrittenHtml(html: string): string {
  return sanitizeHtml(html, {
    allowedTags: WRITTEN_TAGS,
    allowedAttributes: { a: ['href'] },
    allowedSchemes: LINK_SCHEMES,
    allowProtocolRelative: false,
    nestingLimit: 30,
  });
}

/** A stranger's HTML. It keeps its layout and pictures, and is only ever shown in a sandboxed frame. */
export function cleanReceivedHtml(html: string, inlineImages: ReadonlyMap<string, string>): string {
  return sanitizeHtml(html, {
    allowedTags: [...sanitizeHtml.defaults.allowedTags, 'img', 'font', 'center'],
    allowedAttributes: {
      '*': LAYOUT,
      a: ['href', 'target', 'rel'],
      img: ['src', 'alt'],
      font: ['color', 'size', 'face'],
      table: ['border', 'cellpadding', 'cellspacing'],
    },
    allowedSchemes: LINK_SCHEMES,
    allowedSchemesByTag: { img: ['http', 'https', 'data'] },
    allowProtocolRelative: false,
    nonTextTags: ['script', 'style', 'textarea', 'option', 'title'],
    nestingLimit: 100,
    transformTags: {
      // A relative address would lead into Lakbay itself.
      a: (tagName, { href = '', ...attribs }) => ({
        tagName,
        attribs: {
          ...attribs,
          ...(URL.canParse(href) && { href }),
          target: '_blank',
          rel: 'noopener noreferrer',
        },
      }),
      img: (tagName, { src = '', ...attribs }) => ({
        tagName,
        attribs: { ...attribs, ...(URL.canParse(src) && { src: inlineImages.get(src) ?? src }) },
      }),
    },
  });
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
