import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { DEFAULT_BASE_URL, DEFAULT_MODEL } from '#shared/features/assistant.ts';
import { readSettings } from './setting.ts';

export const KEY_PURPOSE = 'assistant key';

export const assistantSettings = {
  key: 'assistant',
  schema: z.object({
    version: z.int().default(1),
    sealedApiKey: z.string().default(''),
    baseUrl: z.string().default(DEFAULT_BASE_URL),
    model: z.string().default(DEFAULT_MODEL),
  }),
};

/** What is in force, with a blank key when there is none. The environment wins over Settings. */
export async function readAssistantAccount(
  ctx: Context,
): Promise<{ apiKey: string; baseUrl: string; model: string }> {
  const { OPENAI_API_KEY, OPENAI_BASE_URL, OPENAI_MODEL } = ctx.config;
  const stored = await readSettings(ctx, assistantSettings);
  // Each key goes only to the address that it was given for.
  const baseUrl = OPENAI_BASE_URL ?? (OPENAI_API_KEY ? DEFAULT_BASE_URL : stored.baseUrl);
  const sealed = baseUrl === stored.baseUrl ? stored.sealedApiKey : '';
  return {
    apiKey: OPENAI_API_KEY ?? (sealed && ctx.vault.open(KEY_PURPOSE, sealed)),
    baseUrl,
    model: OPENAI_MODEL ?? stored.model,
  };
}

export async function isAssistantConfigured(ctx: Context): Promise<boolean> {
  return (await readAssistantAccount(ctx)).apiKey !== '';
}
