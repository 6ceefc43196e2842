import type { CreateQuoteInput, UpdateQuoteInput } from '#shared/features/quotes.ts';
import { readRefusal } from '#web/ui/refusal.ts';
import type { Quote } from './quote-labels.ts';
import { type QuoteValues, quoteValues } from './quote-values.ts';
import { fieldInForm, lineOf, type Savable, savable, type SavedLines } from './savable.ts';

interface Server {
  create: (input: CreateQuoteInput) => Promise<Quote>;
  update: (input: UpdateQuoteInput) => Promise<Quote>;
}

interface Outcome {
  /** Undefined until there is a client, a title and a whole line. */
  quote: Quote | undefined;
  /** What is still unsaved, in words. */
  waiting: string[];
}

export interface DraftSaver {
  /** Saves what can be saved, and leaves out any line that the server refuses. */
  saveSome: (values: QuoteValues) => Promise<Outcome>;
  /** Saves valid values whole. A refusal's fields are named as the form has them. */
  saveAll: (values: QuoteValues) => Promise<Outcome>;
  /** After a stale save: the version to save over. */
  adopt: (latest: Quote) => void;
}

/** Saves one at a time, each on the version that the last one made. */
export function draftSaver(server: Server, loaded?: Quote): DraftSaver {
  let quote = loaded;
  const start = loaded && savable(quoteValues(loaded), new Map());
  let lines: SavedLines = start?.lines ?? new Map();
  let lastSent = JSON.stringify(start?.input);
  let queue: Promise<unknown> = Promise.resolve();

  async function send(draft: Savable, enquiryId: string | null): Promise<Outcome> {
    const { input, waiting } = draft;
    const { clientId, title } = { ...quote, ...input };
    const text = JSON.stringify(input);
    if (text === lastSent || !clientId || !title || (!quote && draft.lines.size === 0))
      return { quote, waiting };
    quote = await (quote
      ? server.update({ ...input, clientId, title, id: quote.id, version: quote.version, autosave: true })
      : server.create({ ...input, clientId, title, enquiryId }));
    lines = draft.lines;
    lastSent = text;
    return { quote, waiting };
  }

  async function saveSome(values: QuoteValues, refused: string[] = []): Promise<Outcome> {
    const draft = savable(values, lines, new Set(refused));
    try {
      return await send(draft, values.enquiryId);
    } catch (error) {
      const line = lineOf(Object.keys(readRefusal(error).fields)[0] ?? '', draft);
      if (!line || refused.includes(line)) throw error;
      return saveSome(values, [...refused, line]);
    }
  }

  async function saveAll(values: QuoteValues): Promise<Outcome> {
    const draft = savable(values, lines);
    try {
      return await send(draft, values.enquiryId);
    } catch (error) {
      const { message, reason, fields } = readRefusal(error);
      const named = Object.entries(fields).map(
        ([field, problem]) => [fieldInForm(field, draft), problem] as const,
      );
      throw Object.assign(new Error(message), { data: { reason, fields: Object.fromEntries(named) } });
    }
  }

  const inTurn = (save: typeof saveAll) => (values: QuoteValues) => {
    const turn = queue.then(() => save(values));
    queue = turn.catch(() => undefined);
    return turn;
  };

  return {
    saveSome: inTurn(saveSome),
    saveAll: inTurn(saveAll),
    adopt(latest) {
      quote = latest;
      lastSent = '';
    },
  };
}
