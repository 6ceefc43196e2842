import * as z from 'zod';
import type { Instant } from '../days.ts';
import { requiredText, text, version } from '../fields.ts';

export const MAX_MESSAGE_LENGTH = 4000;

export const askInput = z.object({ message: requiredText(MAX_MESSAGE_LENGTH) });

/** The streaming twin of `assistant.ask`. It answers with server-sent events, each a `ChatEvent`. */
export const ASSISTANT_STREAM_PATH = '/assistant/stream';
export const ASSISTANT_SETTINGS_PATH = '/tools-settings?tab=settings&subtab=assistant';

export const APOLOGY = "I'm sorry, I encountered an error processing your request. Please try again.";

export const DEFAULT_BASE_URL = 'https://api.openai.com/v1';
export const DEFAULT_MODEL = 'gpt-4o-mini';

/** With no user, password, query or fragment. */
function isServiceAddress(value: string): boolean {
  return /^https?:\/\/[^\s@/\\?#]+(\/[^?#]*)?$/i.test(value) && z.url().safeParse(value).success;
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

/** All that a card would store, so that the admin confirms nothing unseen. */
export const cardPreview = z.object({
  title: z.string(),
  facts: z.array(z.object({ label: z.string(), value: z.string() })),
  rows: z.array(z.object({ text: z.string(), value: z.string() })).default([]),
  body: z.string().nullish(),
});
export type CardPreview = z.input<typeof cardPreview>;

export const recordLinks = z.array(z.object({ name: z.string(), link: z.string() }));
export type RecordLink = z.output<typeof recordLinks>[number];

export interface Card extends z.output<typeof cardPreview> {
  id: string;
  tool: string;
  state: 'waiting' | 'confirmed' | 'dismissed';
  /** The page of what was made. */
  link: string | null;
}

/** A question and its answer. */
export interface Turn {
  id: string;
  type: 'chat' | 'action' | 'error' | 'stopped';
  message: string;
  reply: string;
  /** What the service said, when it failed. */
  problem: string | null;
  tools: string[];
  links: RecordLink[];
  cards: Card[];
  suggestions: string[];
  createdAt: Instant;
}

/** While an answer is being made: more of its text, or a tool that has begun. */
export type Progress = { text: string } | { tool: string };
export type ChatEvent = Progress | { turn: Turn };

export const FIRST_SUGGESTIONS = [
  'What is due this week?',
  'Compare this month with the last',
  'Which invoices are overdue?',
];
