export const MAX_TABLE_BYTES = 50 * 1024 * 1024;
export const MAX_TABLE_SIZE = '50 MB';
export const MAX_TABLE_ROWS = 200_000;

export const MAX_IMAGE_BYTES = 5 * 1024 * 1024;
export const MAX_IMAGE_SIZE = '5 MB';

export function formatSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  if (kilobytes < 1000) return `${kilobytes} KB`;
  const megabytes = kilobytes / 1024;
  return megabytes < 1000 ? `${megabytes.toFixed(1)} MB` : `${(megabytes / 1024).toFixed(1)} GB`;
}
