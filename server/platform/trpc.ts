import { initTRPC } from '@trpc/server';
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import type { Permission } from '#shared/permissions.ts';
import { describeFailure } from './http/failure.ts';
import { admit, type Guard, guards, type RequestContext, type SignedInContext } from './http/guards.ts';
import { answerOnce } from './http/repeated-calls.ts';

interface Meta {
  /** The browser calls it on a timer, so it does not count as activity. */
  polling?: boolean;
}

// `t` stays private: the four builders below are the only way to write a procedure.
const t = initTRPC
  .context<RequestContext>()
  .meta<Meta>()
  .create({
    isDev: false,
    errorFormatter({ error, ctx }) {
      const failure = describeFailure(error, ctx?.requestId ?? 'unknown');
      return { ...failure, code: TRPC_ERROR_CODES_BY_KEY[failure.data.code] };
    },
  });

export const router = t.router;

export const publicProcedure = t.procedure;

const guardedBy = (guard: Guard) =>
  t.procedure.use(async ({ ctx, meta, type, path, getRawInput, next }) => {
    // The key names this call alone, and not those that it goes on to make.
    const admitted: SignedInContext = { ...(await admit(ctx, guard, meta?.polling)), callKey: undefined };
    const run = () => next({ ctx: admitted });
    if (type !== 'mutation' || !ctx.callKey) return run();
    const { session, actor } = admitted;
    const call = {
      sessionId: session.id,
      testMode: actor.testMode,
      key: ctx.callKey,
      path,
      input: await getRawInput(),
    };
    return answerOnce(ctx, call, run);
  });

export const signedIn = guardedBy(guards.signedIn);

export const adminOnly = guardedBy(guards.admin);

/** Any one of the permissions will do. Which records it reaches is for the entity's visibility filter to say. */
export function needs(...permissions: [Permission, ...Permission[]]): typeof signedIn {
  return guardedBy(guards.needs(...permissions));
}
