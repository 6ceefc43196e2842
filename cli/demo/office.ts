import { type AppRouter, httpApp } from '#server/app.ts';
import type { Context, UserContext } from '#server/platform/context.ts';
import type { Day } from '#shared/days.ts';
import type { Dice } from './dice.ts';
import type { Login } from './staff.ts';

export type Api = ReturnType<AppRouter['createCaller']>;

/** Something that one colleague does, through the procedures that her screens call. */
export type Step = (api: Api, ctx: UserContext) => Promise<unknown>;

/** What the parts of the story share. A day is a number: 0 is today, and -1 was yesterday. */
export interface Office {
  /** The system's, on the moved clock. */
  ctx: Context;
  dice: Dice;
  firstDay: number;
  date(day: number): Day;
  /** Writes a step in the diary. One that falls after today never happens, which leaves its record in mid-course. */
  on(day: number, who: Login, step: Step): void;
  idOf(login: Login): string;
}

export const pesos = (whole: number): number => Math.round(whole * 100);

/** Calls procedures with their guards and input checks. With no user, it is a client who opened a link. */
export function apiFor(ctx: Context): Api {
  const { id } = ctx.actor;
  return (httpApp.router as AppRouter).createCaller({
    ...ctx,
    requestId: 'demo',
    address: '203.0.113.24',
    userAgent: 'Lakbay demo',
    session: id ? { id: 'demo', actor: { ...ctx.actor, id }, noteActivity: () => Promise.resolve() } : null,
    setSessionCookie: () => undefined,
  });
}
