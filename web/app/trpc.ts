import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { httpLink, isTRPCClientError } from '@trpc/client';
import { createTRPCReact, getQueryKey } from '@trpc/react-query';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import type { AppRouter } from '#server/app.ts';
import { readRefusal } from '#web/ui/refusal.ts';

/** @public */
export type RouterInputs = inferRouterInputs<AppRouter>;
export type RouterOutputs = inferRouterOutputs<AppRouter>;

export const trpc = createTRPCReact<AppRouter>();
export const trpcClient = trpc.createClient({ links: [httpLink({ url: '/trpc' })] });

const RETRIES = 3;

function isWorthRetrying(failures: number, error: unknown): boolean {
  const status = isTRPCClientError<AppRouter>(error) ? error.data?.httpStatus : undefined;
  return failures < RETRIES && !(typeof status === 'number' && status < 500);
}

/** These refusals mean that the browser's idea of who is signed in, or of what they may do, is out of date. */
function recheckAccess(error: unknown): void {
  const { reason } = readRefusal(error);
  if (reason === 'SIGNED_OUT' || reason === 'NOT_ALLOWED') {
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
