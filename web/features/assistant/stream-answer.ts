import {
  ASSISTANT_STREAM_PATH,
  type ChatEvent,
  type Progress,
  type Turn,
} from '#shared/features/assistant.ts';
import { UNREACHABLE } from '#web/ui/refusal.ts';
import { modeHeaders } from '#web/ui/shown-mode.ts';

/** Asks, tells of each piece as it comes, and returns the whole turn. What it throws can be shown. */
export async function streamAnswer(
  message: string,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Turn> {
  const response = await fetch(ASSISTANT_STREAM_PATH, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...modeHeaders() },
    body: JSON.stringify({ message }),
    signal,
  }).catch(() => undefined);
  if (!response?.ok || !response.body) {
    const answer = (await response?.json().catch(() => undefined)) as
      { error?: { message: string } } | undefined;
    throw new Error(answer?.error?.message ?? UNREACHABLE);
  }

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (;;) {
    const chunk = await reader.read().catch(() => undefined);
    if (!chunk || chunk.done) throw new Error('The answer broke off before its end.');
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines.filter((each) => each.startsWith('data: '))) {
      const event = JSON.parse(line.slice('data: '.length)) as ChatEvent;
      if ('turn' in event) return event.turn;
      onProgress(event);
    }
  }
}
