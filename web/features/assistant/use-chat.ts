import { useEffect, useRef, useState } from 'react';
import type { Progress, Turn } from '#shared/features/assistant.ts';
import { queryClient, type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { readRefusal } from '#web/ui/refusal.ts';
import type { Loadable } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toast.ts';
import { streamAnswer } from './stream-answer.ts';

/** An answer that is on its way. */
export interface Pending {
  message: string;
  text: string;
  /** The tool that is running. */
  tool?: string;
  /** The turns before it. The server lists it too as soon as it begins. */
  earlierIds: string[];
}

export interface Chat {
  query: Loadable<RouterOutputs['assistant']['conversation']>;
  turns: Turn[];
  pending: Pending | null;
  /** Why the last message got no answer from Lakbay itself. */
  problem: string | null;
  /** False if it got no answer. */
  send: (message: string) => Promise<boolean>;
  stop: () => void;
  clear: () => Promise<void>;
}

const tellOfFailure = (): void => toast.problem('Error', 'Failed to process your request. Please try again.');

function advance(pending: Pending, progress: Progress): Pending {
  return 'tool' in progress
    ? { ...pending, tool: progress.tool }
    : { ...pending, tool: undefined, text: pending.text + progress.text };
}

export function useChat(): Chat {
  const query = trpc.assistant.conversation.useQuery();
  const { conversation } = trpc.useUtils().assistant;
  const clearing = trpc.assistant.clear.useMutation();
  const [pending, setPending] = useState<Pending | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const asking = useRef<AbortController | null>(null);
  useEffect(() => () => asking.current?.abort(), []);
  const turns = (query.data?.turns ?? []).filter(({ id }) => pending?.earlierIds.includes(id) ?? true);

  async function send(message: string): Promise<boolean> {
    const { signal } = (asking.current = new AbortController());
    setProblem(null);
    setPending({ message, text: '', earlierIds: turns.map(({ id }) => id) });
    try {
      const turn = await streamAnswer(message, signal, (progress) =>
        setPending((now) => now && advance(now, progress)),
      );
      await conversation.cancel();
      conversation.setData(undefined, (old) => old && { ...old, turns: [...turns, turn] });
      if (turn.problem) tellOfFailure();
      else if (turn.cards.some(({ state }) => state === 'confirmed')) toast.success('Action Completed');
      return true;
    } catch (error) {
      if (signal.aborted) return true;
      setProblem(readRefusal(error).message);
      tellOfFailure();
      return false;
    } finally {
      setPending(null);
      // It may have made a task, even if it then failed.
      void queryClient.invalidateQueries();
    }
  }

  async function clear(): Promise<void> {
    await clearing.mutateAsync();
    setProblem(null);
    toast.success('Chat Cleared');
  }

  return { query, turns, pending, problem, send, stop: () => asking.current?.abort(), clear };
}
