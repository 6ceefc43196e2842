import type { FastifyReply } from 'fastify';
import { UNKNOWN_TYPE } from './sniff.ts';
import type { FileContent } from './stored-files.ts';

/** What a browser may show in place. Everything else is a download, and only a PDF or a calendar keeps its type. */
const PASSIVE_TYPES = new Set(['image/png', 'image/jpeg', 'image/webp', 'image/gif']);
export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';
const KEPT_TYPES = new Set(['application/pdf', CALENDAR_TYPE]);

interface Serving {
  /** What it is saved as. */
  name?: string;
  /** Lets the browser keep it. Only for a logo or a photo, at an address that changes when the file does. */
  keep?: boolean;
}

function fileNameParameter(name: string): string {
  const bytes = [...Buffer.from(name)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`);
  return `; filename="${name.replace(/[^\w .()-]/g, '_')}"; filename*=UTF-8''${bytes.join('')}`;
}

export function sendFile(
  reply: FastifyReply,
  file: Pick<FileContent, 'bytes' | 'contentType'>,
  { name, keep }: Serving = {},
): FastifyReply {
  const isPassive = PASSIVE_TYPES.has(file.contentType);
  return reply
    .type(isPassive || KEPT_TYPES.has(file.contentType) ? file.contentType : UNKNOWN_TYPE)
    .header(
      'content-disposition',
      (isPassive ? 'inline' : 'attachment') + (name ? fileNameParameter(name) : ''),
    )
    .header('content-security-policy', "default-src 'none'; frame-ancestors 'none'; sandbox")
    .header('cache-control', keep ? 'private, max-age=31536000, immutable' : 'no-store')
    .send(file.bytes);
}
