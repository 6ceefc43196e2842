import type { FastifyRequest } from 'fastify';
import { can, isAdmin, type Permission } from '#shared/permissions.ts';
import { MODE_HEADER } from '#shared/shown-mode.ts';
import type { Actor, Context, UserContext } from '../context.ts';
import { AppError, invalidField } from '../errors.ts';

export interface Session {
  id: string;
  actor: UserContext['actor'];
  /** Restarts the idle clock. */
  noteActivity(): Promise<void>;
}

/** The context of one HTTP request, before any guard has looked at it. */
export interface RequestContext extends Context {
  requestId: string;
  /** The caller's IP address. */
  address: string;
  userAgent: string;
  session: Session | null;
  /** The mode that the sender of a change was showing, if it said. */
  shownMode?: 'test' | 'real';
  /** Tells a change that is sent again from a new one. */
  callKey?: string;
  /** Null clears the cookie. */
  setSessionCookie(token: string | null): void;
}

export interface SignedInContext extends RequestContext {
  actor: UserContext['actor'];
  session: Session;
}

export type Guard = (actor: Actor) => boolean;

export const guards = {
  signedIn: (): boolean => true,
  admin: isAdmin,
  /** Any one of these permissions will do. */
  needs:
    (...permissions: [Permission, ...Permission[]]): Guard =>
    (actor) =>
      permissions.some((permission) => can(actor, permission)),
};

export function shownModeOf({ method, headers }: FastifyRequest): RequestContext['shownMode'] {
  const mode = headers[MODE_HEADER];
  if (method !== 'POST' || mode === undefined) return undefined;
  if (mode === 'test' || mode === 'real') return mode;
  throw invalidField(MODE_HEADER, 'Send “test” or “real”, or leave the header out.');
}

/** Lets a request through a guard, or refuses it. Polling is not activity, so it keeps no session alive. */
export async function admit(ctx: RequestContext, guard: Guard, isPolling = false): Promise<SignedInContext> {
  const { session } = ctx;
  if (!session) throw new AppError('SIGNED_OUT');
  if (!guard(session.actor)) throw new AppError('NOT_ALLOWED');
  const { testMode } = session.actor;
  if (ctx.shownMode === (testMode ? 'real' : 'test'))
    throw new AppError(testMode ? 'NOW_IN_TEST_MODE' : 'NOW_IN_REAL_MODE');
  if (!isPolling) await session.noteActivity();
  return { ...ctx, session, actor: session.actor };
}
