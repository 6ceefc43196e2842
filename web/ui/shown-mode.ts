import { MODE_HEADER } from '#shared/shown-mode.ts';

/** The key in local storage by which one tab tells the others of a switch. */
export const SWITCHED_AT = 'mode_switched_at';

let isTest: boolean | undefined;

/** A page load belongs to one mode: the first that it hears of. A switch loads the page afresh. */
export function pinMode(testMode: boolean): void {
  isTest ??= testMode;
}

export function showsTestMode(): boolean {
  return isTest === true;
}

/** For every request that changes something, so that the server can refuse one from the other mode. */
export function modeHeaders(): Record<string, string> {
  return isTest === undefined ? {} : { [MODE_HEADER]: isTest ? 'test' : 'real' };
}
