import { AVATAR_UPLOAD_PATH } from '#shared/features/accounts.ts';
import { uploadImage } from '#web/ui/upload.ts';

const SIDE = 256;

/** The middle square, small. Redrawing it also leaves behind where and when a phone took it. */
async function squareOf(file: File): Promise<Blob> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error('That file is not a picture that this browser can read. Choose a JPEG, PNG or WebP.');
  });
  const { width, height } = image;
  const side = Math.min(width, height);
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot resize pictures. Try another one.');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, (width - side) / 2, (height - side) / 2, side, side, 0, 0, SIDE, SIDE);
  image.close();
  return canvas.convertToBlob();
}

export async function uploadAvatar(file: File): Promise<void> {
  await uploadImage(AVATAR_UPLOAD_PATH, await squareOf(file));
}
