import * as z from 'zod';
import { requiredText, text, version } from '../fields.ts';

export const MAX_MESSAGE_LENGTH = 4000;

export const askInput = z.object({ message: requiredText(MAX_MESSAGE_LENGTH) });

/** The streaming twin of `assistant.ask`. It answers with one `ChatEvent` a line. */
export const ASSISTANT_STREAM_PATH = '/assistant/stream';
export const ASSISTANT_SETTINGS_PATH = '/tools-settings?tab=settings&subtab=assistant';

export const APOLOGY = "I'm sorry, I encountered an error processing your request. Please try again.";

export const DEFAULT_BASE_URL = 'https://api.openai.com/v1';
export const DEFAULT_MODEL = 'gpt-4o-mini';

function isServiceAddress(value: string): boolean {
  if (!/^https?:\/\/[^?#]+$/i.test(value) || !URL.canParse(value)) return false;
  const { username, password } = new URL(value);
  return !username && !password;
}

export const baseUrl = text(500)
  .refine(isServiceAddress, `Use an address such as ${DEFAULT_BASE_URL}, with no password or query`)
  .transform((value) => value.replace(/\/+$/, ''));

export const apiKey = text(500).regex(/^[!-~]*$/, 'Use the key as it was given, with no spaces');

export const assistantSetUpFields = z.object({
  baseUrl,
  model: requiredText(200),
  /** Blank keeps the stored one. */
  apiKey: apiKey.default(''),
});
export const assistantSetUpInput = assistantSetUpFields.extend({ version });
export type AssistantSetUpInput = z.output<typeof assistantSetUpInput>;
