import { MINUTE_MS } from '#shared/days.ts';
import type { ErrorDetails } from '#shared/errors.ts';

const CUT_OFF = 'The file could not be fetched. Check your connection and try again.';

/** Asks a route for a file, saves it once it is whole, and returns its name. A refusal is thrown as a procedure's is. */
export async function download(url: string, input: object): Promise<string> {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(input),
  };
  const response = await fetch(url, request).catch(() => undefined);
  const file = response?.ok ? await response.blob().catch(() => undefined) : undefined;
  if (!response || !file) {
    const answer = (await response?.json().catch(() => undefined)) as
      { error?: { message: string; data: ErrorDetails } } | undefined;
    throw Object.assign(new Error(answer?.error?.message ?? CUT_OFF), { data: answer?.error?.data });
  }

  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = /filename="(.+?)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE_MS);
  return link.download;
}
