import { AppError } from '#server/platform/errors.ts';
import type { Document } from '#server/platform/generated/client.ts';
import { UNKNOWN_TYPE } from '#server/platform/storage/sniff.ts';
import { decodeText } from '#server/platform/tables/decode.ts';

export const MAX_TEXT_LENGTH = 100_000;
const SAMPLE_LENGTH = 1000;
const MAX_BYTES_PER_CHARACTER = 4;

const PICTURE = /^image\/(png|jpeg|webp|gif)$/;
const MARKUP_NAME = /\.(svg|x?html?|xml)$/i;
const MARKUP_START = /^\s*<[a-z!?]/i;

export interface Excerpt {
  text: string;
  isWhole: boolean;
}

/** The opening of a text file in any usual encoding, or null if it is not text. */
export function excerptOf(bytes: Buffer, maxLength = MAX_TEXT_LENGTH): Excerpt | null {
  const limit = maxLength * MAX_BYTES_PER_CHARACTER;
  // Half a UTF-8 character at the end would make the whole look like another encoding.
  const end = [0, 1, 2, 3].map((back) => limit - back).find((at) => ((bytes[at] ?? 0) & 0xc0) !== 0x80);
  try {
    const text = decodeText(bytes.subarray(0, end ?? limit));
    return { text: text.slice(0, maxLength), isWhole: bytes.length <= limit && text.length <= maxLength };
  } catch (error) {
    if (error instanceof AppError) return null;
    throw error;
  }
}

export function formatOf(bytes: Buffer, contentType: string, fileName: string): Document['format'] {
  if (PICTURE.test(contentType)) return 'image';
  if (contentType === 'application/pdf') return 'pdf';
  // The mark that begins UTF-16 text is also how an MP3 may begin.
  const isWide = bytes[0] === 0xff && bytes[1] === 0xfe;
  const mayBeText = contentType === UNKNOWN_TYPE || contentType.startsWith('text/') || isWide;
  const sample = mayBeText && !MARKUP_NAME.test(fileName) ? excerptOf(bytes, SAMPLE_LENGTH) : null;
  return sample && !MARKUP_START.test(sample.text) ? 'text' : 'other';
}
