import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { isMailConfigured } from '../mail/mail-account.ts';
import { getAgency } from '../settings/agency.ts';
import { readSettings, writeSettings } from '../settings/setting.ts';

const setUpSettings = { key: 'set-up', schema: z.object({ dismissed: z.boolean().default(false) }) };

type Records = Record<'clients' | 'quote' | 'opening' | 'team', boolean>;

/** Which of a new agency's first steps have been taken. */
export type SetUp = Records & Record<'agency' | 'mail', boolean>;

/** Null once every step is taken, or the checklist is dismissed. */
export async function readSetUp(ctx: Context): Promise<SetUp | null> {
  if ((await readSettings(ctx, setUpSettings)).dismissed) return null;
  const [records] = await ctx.db.$queryRaw<[Records]>`
    SELECT EXISTS (SELECT FROM "Client") AS clients,
      EXISTS (SELECT FROM "Quote" WHERE "testUserId" IS NULL) AS quote,
      EXISTS (SELECT FROM "JournalLine" WHERE account = 'owner_equity' AND kind = 'opening') AS opening,
      (SELECT count(*) > 1 FROM "User") AS team`;
  const steps = {
    ...records,
    agency: (await getAgency(ctx)).address !== null,
    mail: await isMailConfigured(ctx),
  };
  return Object.values(steps).includes(false) ? steps : null;
}

export function dismissSetUp(ctx: Context, { dismissed }: { dismissed: boolean }): Promise<void> {
  return writeSettings(ctx, setUpSettings, { dismissed });
}
