import { IMPORT_UPLOAD_PATH, type ImportChoices } from '#shared/features/imports.ts';
import type { TestApp } from '#tests/support/app.ts';
import type { Browser } from '#tests/support/browser.ts';

export function send({ request }: Browser, payload: Buffer) {
  const headers = { 'content-type': 'application/octet-stream' };
  return request({ method: 'POST', url: `${IMPORT_UPLOAD_PATH}?name=contacts.csv`, headers, payload });
}

export async function upload(browser: Browser, file: Buffer): Promise<string> {
  return (await send(browser, file)).json().id;
}

export async function start(browser: Browser, file: Buffer, choices: ImportChoices = {}) {
  const id = await upload(browser, file);
  await browser.api.imports.start.mutate({ id, choices });
  return id;
}

export async function importFile(app: TestApp, browser: Browser, file: Buffer, choices: ImportChoices = {}) {
  const id = await start(browser, file, choices);
  await app.work();
  return browser.api.imports.get.query({ id });
}
