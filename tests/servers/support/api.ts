import { randomUUID } from 'node:crypto';
import { createTRPCClient, httpLink } from '@trpc/client';
import type { AppRouter } from '#server/app.ts';
import type { Role } from '#shared/permissions.ts';

export const ADMIN = { email: 'owner@agency.test', password: 'a long test password' };

export type Session = Awaited<ReturnType<typeof signIn>>;
export type Api = Session['api'];

/** A tRPC client over real HTTP, which keeps its cookies as a browser would. */
export async function signIn(url: string, { email, password } = ADMIN) {
  const cookies = new Map<string, string>();
  const api = createTRPCClient<AppRouter>({
    links: [
      httpLink({
        url: `${url}/trpc`,
        headers: () => ({ cookie: [...cookies].map((pair) => pair.join('=')).join('; ') }),
        async fetch(input, init) {
          const response = await fetch(input, init);
          for (const header of response.headers.getSetCookie()) {
            const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(header) ?? [];
            cookies.set(name, value);
          }
          return response;
        },
      }),
    ],
  });
  await api.auth.signIn.mutate({ email, password });
  return { api, cookies, email, password };
}

export async function signInAsNew(url: string, admin: Api, role: Role) {
  const account = { email: `${role}-${randomUUID().slice(0, 8)}@agency.test`, password: ADMIN.password };
  const user = await admin.users.create.mutate({
    ...account,
    firstName: 'Test',
    lastName: role,
    roles: [role],
  });
  return { ...(await signIn(url, account)), user };
}
