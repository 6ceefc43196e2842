import type { ErrorDetails } from '#shared/errors.ts';
import { DOCUMENT_UPLOAD_PATH } from '#shared/features/documents.ts';
import { modeHeaders } from '#web/ui/shown-mode.ts';

const CUT_OFF = 'The connection was lost. Check it and try again.';

/** A route's refusal, in the shape that a procedure's has. */
function refusalIn(answer: unknown): Error {
  const { error } = (answer ?? {}) as { error?: { message: string; data: ErrorDetails } };
  return Object.assign(new Error(error?.message ?? CUT_OFF), { data: error?.data });
}

/** Not `fetch`, which tells nothing of an upload's progress. */
export function sendDocument(
  file: File,
  fields: Record<string, string | null | undefined>,
  onProgress: (percent: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const query = new URLSearchParams({ name: file.name });
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, value);

  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open('POST', `${DOCUMENT_UPLOAD_PATH}?${query}`);
    request.responseType = 'json';
    request.setRequestHeader('content-type', 'application/octet-stream');
    for (const [name, value] of Object.entries(modeHeaders())) request.setRequestHeader(name, value);
    request.upload.addEventListener('progress', ({ loaded, total }) =>
      onProgress(Math.round((100 * loaded) / (total || 1))),
    );
    request.addEventListener('loadend', () =>
      request.status === 200 ? resolve() : reject(refusalIn(request.response)),
    );
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}

export async function fetchDocument(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  throw refusalIn(await response?.json().catch(() => undefined));
}
