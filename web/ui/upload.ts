import { type ErrorDetails, ERRORS } from '#shared/errors.ts';
import { MAX_IMAGE_BYTES, MAX_IMAGE_SIZE } from '#shared/files.ts';
import { modeHeaders } from './shown-mode.ts';

const NOT_SENT = 'The file could not be sent. Check your connection and try again.';

/** Posts a logo or a photo to its route. */
export async function uploadImage(url: string, image: Blob): Promise<void> {
  if (image.size > MAX_IMAGE_BYTES)
    throw new Error(ERRORS.IMAGE_TOO_LARGE[1].replace('{limit}', MAX_IMAGE_SIZE));
  return uploadFile(url, image);
}

export async function uploadFile(url: string, file: Blob): Promise<void> {
  await postFile(url, file);
}

/** A refusal is thrown in the shape that a procedure's has. */
async function postFile(url: string, file: Blob): Promise<Response> {
  const headers = { 'content-type': 'application/octet-stream', ...modeHeaders() };
  const response = await fetch(url, { method: 'POST', headers, body: file }).catch(() => undefined);
  if (response?.ok) return response;
  const answer = (await response?.json().catch(() => undefined)) as
    { error?: { message: string; data: ErrorDetails } } | undefined;
  throw Object.assign(new Error(answer?.error?.message ?? NOT_SENT), { data: answer?.error?.data });
}

/** An answer that breaks off counts as not sent. */
export async function postFileForAnswer<Answer>(url: string, file: Blob): Promise<Answer> {
  const response = await postFile(url, file);
  return (response.json() as Promise<Answer>).catch(() => Promise.reject(new Error(NOT_SENT)));
}
