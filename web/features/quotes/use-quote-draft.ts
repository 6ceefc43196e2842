import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { linkTo } from '#shared/links.ts';
import { queryClient, trpcClient } from '#web/app/trpc.ts';
import { type ActionForm, useActionForm } from '#web/ui/form/use-action-form.ts';
import { readRefusal } from '#web/ui/refusal.ts';
import { draftSaver } from './draft-saver.ts';
import { newQuotePath, type Quote } from './quote-labels.ts';
import { quoteSchema, type QuoteValues, quoteValues } from './quote-values.ts';

const PAUSE_MS = 800;
const RETRY_MS = 10_000;

export type SaveState =
  | { is: 'untouched' | 'unstarted' | 'saving' | 'saved' }
  | { is: 'partly'; waiting: string[] }
  /** `stopped` when someone else has changed the quote: only a person may save over that. */
  | { is: 'failed' | 'stopped'; message: string };

interface QuoteDraft {
  form: ActionForm<QuoteValues>;
  /** Undefined until the first save. */
  quote: Quote | undefined;
  state: SaveState;
}

// Not through the mutation cache, which would fetch the whole screen again at every pause in the typing.
const SERVER = { create: trpcClient.quotes.create.mutate, update: trpcClient.quotes.update.mutate };

/** A form that saves itself whenever the typing pauses. */
export function useQuoteDraft(defaultValues: QuoteValues, loaded?: Quote): QuoteDraft {
  const navigate = useNavigate();
  const [saver] = useState(() => draftSaver(SERVER, loaded));
  const [quote, setQuote] = useState(loaded);
  const [state, setState] = useState<SaveState>({ is: loaded ? 'saved' : 'untouched' });
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const typed = useRef<string | null>(JSON.stringify(defaultValues));

  const form = useActionForm<QuoteValues, unknown, Quote | undefined>({
    schema: quoteSchema,
    defaultValues,
    warnOnLeave: state.is !== 'saved',
    submit: async (): Promise<Quote | undefined> =>
      (await saver.saveAll(structuredClone(form.getValues()))).quote,
    editing: quote && {
      version: quote.version,
      async loadLatest() {
        setState({ is: 'stopped', message: 'Compare it with their changes, then save.' });
        const latest = await trpcClient.quotes.get.query({ id: quote.id });
        saver.adopt(latest);
        return { version: latest.version, values: quoteValues(latest) };
      },
    },
    onSaved: (saved) => saved && navigate(linkTo.quote(saved.id), { replace: true }),
  });

  const autosave = useEffectEvent(async (): Promise<void> => {
    if (state.is === 'stopped') return;
    const sent = typed.current;
    try {
      const { quote: saved, waiting } = await saver.saveSome(structuredClone(form.getValues()));
      if (typed.current === null) return;
      // A reload must find the draft, but the router is not told: it would draw the editor afresh under the typing.
      if (saved && location.pathname === newQuotePath())
        history.replaceState(history.state, '', `${linkTo.quote(saved.id)}/edit`);
      setQuote(saved);
      if (typed.current !== sent) return;
      setState(
        saved ? (waiting.length > 0 ? { is: 'partly', waiting } : { is: 'saved' }) : { is: 'unstarted' },
      );
    } catch (error) {
      const { message, reason } = readRefusal(error);
      setState({
        is: reason === 'STALE_VERSION' || reason === 'WRONG_STATE' ? 'stopped' : 'failed',
        message,
      });
    }
  });

  const noticeTyping = useEffectEvent((): void => {
    const now = JSON.stringify(form.getValues());
    if (now === typed.current) return;
    typed.current = now;
    setState((before) =>
      ['stopped', 'unstarted', 'saving'].includes(before.is)
        ? before
        : { is: quote ? 'saving' : 'unstarted' },
    );
    clearTimeout(timer.current);
    timer.current = setTimeout(() => void autosave(), PAUSE_MS);
  });

  const { subscribe, getValues } = form;
  useEffect(() => {
    typed.current ??= JSON.stringify(getValues());
    const unsubscribe = subscribe({ formState: { values: true }, callback: () => noticeTyping() });
    // Typing that outlived a session is put back before this subscribes.
    noticeTyping();
    return () => {
      unsubscribe();
      clearTimeout(timer.current);
      typed.current = null;
      void queryClient.invalidateQueries();
    };
  }, [subscribe, getValues]);

  useEffect(() => {
    const retry = state.is === 'failed' ? setTimeout(() => void autosave(), RETRY_MS) : undefined;
    return () => clearTimeout(retry);
  }, [state]);

  return { form, quote, state };
}
