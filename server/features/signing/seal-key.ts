import * as z from 'zod';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { makeSealKey, type SealKey } from '#server/platform/pdf-seal/make-key.ts';
import { getAgency } from '../settings/agency.ts';
import { lockSettings, readSettings, writeSettings } from '../settings/setting.ts';

const PURPOSE = 'pdf seal key';

const sealSettings = {
  key: 'pdf-seal',
  schema: z.object({ certificate: z.string().default(''), sealedKey: z.string().default('') }),
};

async function storeNewKey(ctx: Context): Promise<z.output<typeof sealSettings.schema>> {
  const { certificate, privateKey } = await makeSealKey((await getAgency(ctx)).name, ctx.clock.now());
  return inTransaction(ctx, async (ctx) => {
    const stored = await lockSettings(ctx, sealSettings);
    if (stored.sealedKey) return stored;
    const made = { certificate, sealedKey: ctx.vault.seal(PURPOSE, privateKey) };
    await writeSettings(ctx, sealSettings, made);
    return made;
  });
}

/** The agency's one key, made when it is first needed. */
export async function readSealKey(ctx: Context): Promise<SealKey> {
  const stored = await readSettings(ctx, sealSettings);
  const { certificate, sealedKey } = stored.sealedKey ? stored : await storeNewKey(ctx);
  return { certificate, privateKey: ctx.vault.open(PURPOSE, sealedKey) };
}
