export const MAX_TABLE_BYTES = 50 * 1024 * 1024;
export const MAX_TABLE_SIZE = '50 MB';
export const MAX_TABLE_ROWS = 200_000;

export const MAX_IMAGE_BYTES = 5 * 1024 * 1024;
export const MAX_IMAGE_SIZE = '5 MB';

export function formatSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1000 ? `${kilobytes} KB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}
