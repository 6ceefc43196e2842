import type { FastifyReply } from 'fastify';

const REMOTE_SOURCE = /(<img [^>]*?)src="https?:[^"]*"/gi;
const OWN_COLOURS = /<[^>]*(color|background)[^>]*>/i;

const STYLE = `body{margin:0;display:flow-root;font:14px/1.55 system-ui,sans-serif;overflow-wrap:anywhere}
img{max-width:100%;height:auto}p{margin:0 0 .75em}li p{margin:0}
blockquote{margin:0 0 .75em;padding-left:12px;border-left:2px solid #8886}`;

export const hasRemoteImages = (cleanHtml: string): boolean => cleanHtml.search(REMOTE_SOURCE) >= 0;

/** An email's HTML as a page of its own, which runs no script and loads nothing, unless its pictures are asked for. */
export function sendFrame(reply: FastifyReply, cleanHtml: string, withImages: boolean): FastifyReply {
  const policy = [
    "default-src 'none'",
    "style-src 'unsafe-inline'",
    `img-src data:${withImages ? ' https: http:' : ''}`,
    "form-action 'none'",
    "base-uri 'none'",
    "frame-ancestors 'self'",
    // The same origin lets the page around it measure its height. Without scripts, nothing inside can use that.
    'sandbox allow-same-origin allow-popups allow-popups-to-escape-sandbox',
  ];
  // Mail that picks its own colours was designed on white.
  const paper = OWN_COLOURS.test(cleanHtml)
    ? 'html{background:#fff}body{padding:12px}'
    : 'html{color-scheme:light dark}';
  const body = (withImages ? cleanHtml : cleanHtml.replace(REMOTE_SOURCE, '$1')).replace(
    /<a (href="[^"]*")>/g,
    '<a $1 target="_blank" rel="noopener noreferrer">',
  );
  return reply
    .type('text/html; charset=utf-8')
    .header('content-security-policy', policy.join('; '))
    .header('x-frame-options', 'SAMEORIGIN')
    .send(`<!doctype html><html lang="en"><title>Email</title><style>${STYLE}${paper}</style><body>${body}`);
}
