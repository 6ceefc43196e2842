import { MAX_IMAGE_BYTES, MAX_IMAGE_SIZE } from '#shared/files.ts';
import type { Context } from '../context.ts';
import { AppError } from '../errors.ts';
import { sniffType } from './sniff.ts';
import { type Attach, storeFile } from './stored-files.ts';

const JPEG_SCAN = Buffer.from([0xff, 0xda]);
const JPEG_END = Buffer.from([0xff, 0xd9]);

/** The first bytes only say what a file sets out to be. These look for its picture and its end. */
const IS_WHOLE: Record<string, (bytes: Buffer) => boolean> = {
  'image/png': (bytes) => bytes.includes('IDAT') && bytes.includes('IEND'),
  'image/jpeg': (bytes) => bytes.includes(JPEG_SCAN) && bytes.includes(JPEG_END, bytes.indexOf(JPEG_SCAN)),
  'image/webp': (bytes) => bytes.includes('VP8') && bytes.readUInt32LE(4) + 8 <= bytes.length,
};

/** `storeFile` for a logo or a photo. `upload` is a route's `request.body`, as it came. */
export async function storeImage<C extends Context, Result>(
  ctx: C,
  upload: unknown,
  attach: Attach<C, Result>,
): Promise<Result> {
  if (!Buffer.isBuffer(upload)) throw new AppError('NOT_AN_IMAGE');
  if (upload.length > MAX_IMAGE_BYTES) throw new AppError('IMAGE_TOO_LARGE', { limit: MAX_IMAGE_SIZE });
  if (!IS_WHOLE[await sniffType(upload)]?.(upload)) throw new AppError('NOT_AN_IMAGE');
  return storeFile(ctx, upload, attach);
}
