import { buildDemo } from '../../cli/demo/build-demo.ts';
import { DEMO_PASSWORD, emailOf, type Login } from '../../cli/demo/staff.ts';
import type { TestApp } from '../support/app.ts';

/** The time limit for a test that builds it. */
export const SMALL_WORLD_TIMEOUT = 300_000;

/** The demo with only its current sales: some of every kind of record. Its outgoing mail is paused. */
export async function buildSmallWorld(app: TestApp) {
  await buildDemo(app.runtime, { days: 100, sales: 0 });
  return { as: (login: Login) => app.signIn(emailOf(login), DEMO_PASSWORD) };
}
