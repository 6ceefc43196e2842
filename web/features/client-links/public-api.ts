import { createTRPCClient, httpLink } from '@trpc/client';
import type { AppRouter } from '#server/app.ts';

/** For public pages. It sends no cookie, so a client's act is never put down to whoever is signed in here. */
export const publicApi = createTRPCClient<AppRouter>({
  links: [
    httpLink({
      url: '/trpc',
      fetch: (url, options) => fetch(url, { ...(options as RequestInit), credentials: 'omit' }),
    }),
  ],
});
