import { zipSync } from 'fflate';
import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { readStoredFile } from '#server/platform/storage/stored-files.ts';
import { formatInstant } from '#shared/days.ts';
import { fold } from '#shared/text.ts';
import type { OwnedFile } from '../merge/client-relation.ts';
import { CLIENT_RELATIONS } from '../merge/client-relations.ts';
import { PERSON_REF } from '../users/user-view.ts';
import { findPerson } from './person.ts';
import { outline, readable, type Readable } from './readable.ts';
import { unsubscribedAddresses } from './unsubscribed.ts';

export async function clientFiles({ db }: Context, clientId: string): Promise<OwnedFile[]> {
  const files: OwnedFile[] = [];
  for (const relation of Object.values(CLIENT_RELATIONS))
    files.push(...((await relation.files?.(db, clientId)) ?? []));
  return files;
}

/** A zip of all that is held about a client, in the trash or not. It is given only once its audit event has committed. */
export async function downloadClientData(ctx: Context, id: string): Promise<{ name: string; bytes: Buffer }> {
  const where = { id, mergedIntoId: null, erasedAt: null };
  const client = found(await ctx.db.client.findFirst({ where, include: { owner: PERSON_REF } }), 'client');

  const data: Record<string, Readable> = { client: readable(client) ?? {} };
  for (const { download } of Object.values(CLIENT_RELATIONS)) {
    if ('section' in download) data[download.section] = readable(await download.read(ctx, id)) ?? [];
  }
  data.unsubscribedAddresses = await unsubscribedAddresses(
    ctx,
    await findPerson(ctx, { type: 'client', id }),
  );
  const held = Object.entries(data).filter(([, rows]) => !Array.isArray(rows) || rows.length > 0);
  const text = [
    `What we hold about ${client.name}`,
    `As of ${formatInstant(ctx.clock.now())}. Times are Manila time. data.json has the same for a program to read.`,
    ...held.flatMap(([section, rows]) => ['', ...outline({ [section]: rows })]),
  ];

  const entries: Record<string, Uint8Array> = {
    // The mark tells Notepad that this is UTF-8.
    'summary.txt': Buffer.from(`\ufeff${text.join('\r\n')}\r\n`),
    'data.json': Buffer.from(JSON.stringify(data, null, 2)),
  };
  const files = (await clientFiles(ctx, id)).filter(({ isPrivate }) => !isPrivate);
  for (const [index, file] of files.entries()) {
    const name = file.name.replace(/[^\p{L}\p{N} ._()-]/gu, '_');
    entries[`files/${index + 1} ${name}`] = (await readStoredFile(ctx, file.id)).bytes;
  }
  const bytes = Buffer.from(zipSync(entries, { level: 1 }));

  await inTransaction(ctx, (ctx) => recordEvent(ctx, 'client.data_downloaded', { id, clientId: id }));
  const slug = fold(client.name)
    .match(/[a-z\d]+/g)
    ?.slice(0, 6) ?? ['client'];
  return { name: `${slug.join('-')}-data-${today(ctx.clock)}.zip`, bytes };
}
