import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { httpLink, isTRPCClientError } from '@trpc/client';
import { createTRPCReact, getQueryKey } from '@trpc/react-query';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import type { AppRouter } from '#server/app.ts';
import { fetchCall } from '#web/ui/connection.ts';
import { readRefusal } from '#web/ui/refusal.ts';
import { modeHeaders } from '#web/ui/shown-mode.ts';

/** @public */
export type RouterInputs = inferRouterInputs<AppRouter>;
export type RouterOutputs = inferRouterOutputs<AppRouter>;

export const trpc = createTRPCReact<AppRouter>();

/** A page that shows the other mode must still keep or end its session, and switch back. */
const IN_EITHER_MODE = /^(auth|testMode)\./;

export const trpcClient = trpc.createClient({
  links: [
    httpLink({
      url: '/trpc',
      fetch: (url, request) => fetchCall(url as string, request as RequestInit),
      headers: ({ op }) => (IN_EITHER_MODE.test(op.path) ? {} : modeHeaders()),
    }),
  ],
});

const RETRIES = 3;

function isWorthRetrying(failures: number, error: unknown): boolean {
  const status = isTRPCClientError<AppRouter>(error) ? error.data?.httpStatus : undefined;
  return failures < RETRIES && !(typeof status === 'number' && status < 500);
}

/** These refusals mean that the browser's idea of who is signed in, their rights or their mode is out of date. */
const OUT_OF_DATE: unknown[] = ['SIGNED_OUT', 'NOT_ALLOWED', 'NOW_IN_TEST_MODE', 'NOW_IN_REAL_MODE'];

function recheckAccess(error: unknown): void {
  if (OUT_OF_DATE.includes(readRefusal(error).reason)) {
    void queryClient.invalidateQueries({ queryKey: getQueryKey(trpc.auth.me) }, { cancelRefetch: false });
  }
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: recheckAccess }),
  // One act moves many figures (a payment changes an invoice, a booking and the dashboard), so all are fetched again.
  mutationCache: new MutationCache({
    onSuccess: () => void queryClient.invalidateQueries(),
    onError: recheckAccess,
  }),
  defaultOptions: {
    // Left to itself, the library would wait silently while the browser believes that it is offline.
    queries: { retry: isWorthRetrying, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});
