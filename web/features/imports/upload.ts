import { ERRORS } from '#shared/errors.ts';
import { IMPORT_UPLOAD_PATH, type ImportKind } from '#shared/features/imports.ts';
import { MAX_TABLE_BYTES, MAX_TABLE_SIZE } from '#shared/files.ts';
import { postFileForAnswer } from '#web/ui/upload.ts';

/** Returns the id of the new import. */
export async function uploadImport(file: File, kind: ImportKind): Promise<string> {
  if (file.size > MAX_TABLE_BYTES)
    throw new Error(ERRORS.FILE_TOO_LARGE[1].replace('{limit}', MAX_TABLE_SIZE));
  const url = `${IMPORT_UPLOAD_PATH}?${new URLSearchParams({ name: file.name, kind })}`;
  return (await postFileForAnswer<{ id: string }>(url, file)).id;
}
