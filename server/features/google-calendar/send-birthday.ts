import type { GoogleEvent } from '#server/integrations/google-calendar.ts';
import type { WholeEvent } from '../calendar/read-events.ts';
import { type LinkKey, type Run, saveLink } from './run.ts';
import { wholeEvent } from './write-copy.ts';

const BIRTHDAY: GoogleEvent = {
  visibility: 'private',
  transparency: 'transparent',
  reminders: {
    useDefault: false,
    overrides: [
      { method: 'email', minutes: 1440 },
      { method: 'popup', minutes: 60 },
    ],
  },
};

/** A birthday goes one way, since the client's record is where it is kept. */
export async function sendBirthday(ctx: Run, link: LinkKey, event: WholeEvent): Promise<void> {
  const whole = { ...wholeEvent(event), ...BIRTHDAY, id: link.googleId };
  if (!(await ctx.remote.insert(whole))) await ctx.remote.replace(link.googleId, whole);
  await saveLink(ctx, link, { version: event.version, isStale: false, problem: null });
}
