export const UNKNOWN_TYPE = 'application/octet-stream';

/** What the bytes are, whatever the file was called. */
export async function sniffType(bytes: Buffer): Promise<string> {
  const { fileTypeFromBuffer } = await import('file-type');
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  // An animated PNG is a PNG to everything that does not animate it.
  return type?.mime === 'image/apng' ? 'image/png' : (type?.mime ?? UNKNOWN_TYPE);
}
