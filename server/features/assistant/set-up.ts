import type { Context } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import type { AssistantSetUpInput } from '#shared/features/assistant.ts';
import { assistantSettings, KEY_PURPOSE, readAssistantAccount } from '../settings/assistant-settings.ts';
import { readSettings, reviseSettings } from '../settings/setting.ts';

/** What is in force. The key can be replaced, and never read. `isFixed` means that the environment decides. */
export interface AssistantSetUp {
  version: number;
  isConfigured: boolean;
  baseUrl: string;
  model: string;
  isFixed: Record<'apiKey' | 'baseUrl' | 'model', boolean>;
}

export async function getAssistantSetUp(ctx: Context): Promise<AssistantSetUp> {
  const { OPENAI_API_KEY, OPENAI_BASE_URL, OPENAI_MODEL } = ctx.config;
  const { apiKey, baseUrl, model } = await readAssistantAccount(ctx);
  return {
    version: (await readSettings(ctx, assistantSettings)).version,
    isConfigured: apiKey !== '',
    baseUrl,
    model,
    isFixed: {
      apiKey: Boolean(OPENAI_API_KEY),
      // The server's key cannot be typed again, so its address cannot be changed here.
      baseUrl: Boolean(OPENAI_BASE_URL ?? OPENAI_API_KEY),
      model: Boolean(OPENAI_MODEL),
    },
  };
}

export async function setUpAssistant(ctx: Context, input: AssistantSetUpInput): Promise<AssistantSetUp> {
  const { version, apiKey, baseUrl, model } = input;
  const now = await getAssistantSetUp(ctx);
  if (now.isFixed.baseUrl && baseUrl !== now.baseUrl)
    throw invalidField('baseUrl', 'Change it with OPENAI_BASE_URL on the server');
  if (now.isFixed.model && model !== now.model)
    throw invalidField('model', 'Change it with OPENAI_MODEL on the server');
  if (now.isFixed.apiKey && apiKey) throw new AppError('ASSISTANT_SET_ON_SERVER', {}, 'apiKey');

  await reviseSettings(ctx, assistantSettings, version, (before) => {
    if (apiKey) return { baseUrl, model, sealedApiKey: ctx.vault.seal(KEY_PURPOSE, apiKey) };
    if (now.isFixed.apiKey) return { model };
    if (!before.sealedApiKey) throw invalidField('apiKey', 'Required');
    // Otherwise any admin could have the stored key sent to a server of their own.
    if (baseUrl !== before.baseUrl)
      throw invalidField('apiKey', 'Enter the key again, as the address has changed');
    return { model };
  });
  return getAssistantSetUp(ctx);
}

export async function turnOffAssistant(ctx: Context, version: number): Promise<AssistantSetUp> {
  if (ctx.config.OPENAI_API_KEY) throw new AppError('ASSISTANT_SET_ON_SERVER');
  await reviseSettings(ctx, assistantSettings, version, () => ({ sealedApiKey: '' }));
  return getAssistantSetUp(ctx);
}
