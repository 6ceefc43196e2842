import { type ErrorDetails, ERRORS } from '#shared/errors.ts';
import { IMPORT_UPLOAD_PATH, type ImportKind } from '#shared/features/imports.ts';
import { MAX_TABLE_BYTES, MAX_TABLE_SIZE } from '#shared/files.ts';
import { modeHeaders } from '#web/ui/shown-mode.ts';

interface Answer {
  id?: string;
  error?: { message: string; data: ErrorDetails };
}

/** Returns the id of the new import. */
export async function uploadFile(file: File, kind: ImportKind): Promise<string> {
  if (file.size > MAX_TABLE_BYTES)
    throw new Error(ERRORS.FILE_TOO_LARGE[1].replace('{limit}', MAX_TABLE_SIZE));
  const answer = await fetch(`${IMPORT_UPLOAD_PATH}?${new URLSearchParams({ name: file.name, kind })}`, {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream', ...modeHeaders() },
    body: file,
  })
    .then((response) => response.json() as Promise<Answer>)
    .catch((): Answer => ({}));
  if (answer.id) return answer.id;
  const message = answer.error?.message ?? 'The file could not be sent. Check your connection and try again.';
  throw Object.assign(new Error(message), { data: answer.error?.data });
}
