import { PassThrough } from 'node:stream';
import type { TRPCRouterRecord } from '@trpc/server';
import * as z from 'zod';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute, type Route } from '#server/platform/http/routes.ts';
import { adminOnly } from '#server/platform/trpc.ts';
import {
  askInput,
  ASSISTANT_STREAM_PATH,
  assistantSetUpInput,
  type ChatEvent,
} from '#shared/features/assistant.ts';
import { byId, version } from '#shared/fields.ts';
import { listInput } from '#shared/lists.ts';
import { ask } from './ask.ts';
import type { OpenCaller } from './caller.ts';
import { confirmCard, dismissCard } from './cards.ts';
import { clearConversation, readConversation, readLog } from './conversation.ts';
import { reasonFor } from './run-tool.ts';
import { getAssistantSetUp, setUpAssistant, turnOffAssistant } from './set-up.ts';

export const assistantRouter = ((openCaller) => ({
  ask: adminOnly.input(askInput).mutation(({ ctx, input }) => ask({ ...ctx, openCaller }, input.message)),
  conversation: adminOnly.query(({ ctx }) => readConversation(ctx)),
  clear: adminOnly.mutation(({ ctx }) => clearConversation(ctx)),
  confirm: adminOnly.input(byId).mutation(({ ctx, input }) => confirmCard({ ...ctx, openCaller }, input.id)),
  dismiss: adminOnly.input(byId).mutation(({ ctx, input }) => dismissCard(ctx, input.id)),
  log: adminOnly.input(listInput.prefault({})).query(({ ctx, input }) => readLog(ctx, input)),
  setUp: adminOnly.query(({ ctx }) => getAssistantSetUp(ctx)),
  save: adminOnly.input(assistantSetUpInput).mutation(({ ctx, input }) => setUpAssistant(ctx, input)),
  turnOff: adminOnly
    .input(z.object({ version }))
    .mutation(({ ctx, input }) => turnOffAssistant(ctx, input.version)),
})) satisfies (openCaller: OpenCaller) => TRPCRouterRecord;

/** The last event is the whole turn. A stream that ends without it has failed. */
export function streamRoute(openCaller: OpenCaller): Route {
  return guardedRoute(
    guards.admin,
    { method: 'POST', url: ASSISTANT_STREAM_PATH },
    async (admin, request, reply) => {
      const ctx = { ...admin, openCaller };
      const { message } = askInput.parse(request.body);
      const events = new PassThrough();
      const send = (event: ChatEvent): void => void events.write(`data: ${JSON.stringify(event)}\n\n`);
      const left = new AbortController();
      reply.raw.once('close', () => left.abort());

      // A comment, so that the headers go out before a slow model's first word.
      events.write(':\n\n');
      void ask(ctx, message, { signal: left.signal, onProgress: send })
        .then((turn) => send({ turn }))
        .catch((error: unknown) => reasonFor(ctx, error))
        .finally(() => events.end());
      return reply.type('text/event-stream; charset=utf-8').header('x-accel-buffering', 'no').send(events);
    },
  );
}
