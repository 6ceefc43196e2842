import type { PdfDocument } from './document.ts';

const MAX_PIXELS = 50_000_000;

/** Any picture as a small upright PNG, the one kind that the layout draws. Null if it cannot be read. */
async function asPng(picture: Uint8Array | null | undefined): Promise<Buffer | null> {
  if (!picture) return null;
  // sharp works on Node's thread pool, and is loaded only once there is a picture.
  const { default: sharp } = await import('sharp');
  try {
    return await sharp(picture, { limitInputPixels: MAX_PIXELS, failOn: 'error', autoOrient: true })
      .resize({ width: 780, height: 240, fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#ffffff' })
      .png()
      .toBuffer();
  } catch {
    return null;
  }
}

export async function withDrawablePictures(document: PdfDocument): Promise<PdfDocument> {
  const blocks = document.blocks.map(async (block) =>
    block && block.type === 'signature' ? { ...block, image: await asPng(block.image) } : block,
  );
  return {
    ...document,
    blocks: await Promise.all(blocks),
    letterhead: { ...document.letterhead, logo: await asPng(document.letterhead.logo) },
  };
}
