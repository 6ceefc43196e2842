import * as z from 'zod';
import { AppError } from '#server/platform/errors.ts';
import type { Day } from '#shared/days.ts';
import type { CardPreview, RecordLink } from '#shared/features/assistant.ts';
import { linkTo } from '#shared/links.ts';
import type { Caller } from '../caller.ts';

/** The records that tools have read during one answer. */
export class Mentions {
  readonly clientIds = new Set<string>();
  readonly links = new Map<string, RecordLink>();

  record(name: string, link: string): RecordLink {
    this.links.set(link, { name, link });
    return { name, link };
  }

  client({ id, name }: { id: string; name: string }): RecordLink & { id: string } {
    this.clientIds.add(id);
    return { id, ...this.record(name, linkTo.client(id)) };
  }
}

/** All that a tool may use. It has no database. */
export interface ToolContext {
  api: Caller;
  today: Day;
  mention: Mentions;
}

interface Described<Args> {
  name: string;
  description: string;
  schema: z.ZodType<Args>;
}

interface ReadingTool<Args> extends Described<Args> {
  /** Its result names each field, and gives every amount as text with its currency. */
  read(ctx: ToolContext, args: Args): Promise<object>;
  /** Goes before the reason, when it fails. */
  failure?: string;
}

export interface Change {
  preview: CardPreview;
  link: string;
}

/** Its checked arguments are stored and checked again later, so its schema must accept its own output. */
export interface ChangingTool<Args = unknown> extends Described<Args> {
  change(ctx: ToolContext, args: Args): Promise<Change>;
  /** It needs no confirmation. */
  atOnce?: true;
}

export type Tool = ReadingTool<unknown> | ChangingTool;

export const reading = <Args>(tool: ReadingTool<Args>): Tool => tool;
export const changing = <Args>(tool: ChangingTool<Args>): Tool => tool;

export const refuse = (problem: string): AppError => new AppError('TOOL_REFUSED', { problem });

const MAX_LIMIT = 100;

export const limit = z.coerce
  .number()
  .int()
  .min(1)
  .default(10)
  .transform((asked) => Math.min(asked, MAX_LIMIT))
  .describe(`How many to return, at most ${MAX_LIMIT}`);

export function factsOf(facts: Record<string, string | number | null | undefined>): CardPreview['facts'] {
  return Object.entries(facts).flatMap(([label, value]) => (value ? { label, value: String(value) } : []));
}
