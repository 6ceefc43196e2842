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
