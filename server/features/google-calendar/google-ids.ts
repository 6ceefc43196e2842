/** Ids that Lakbay chooses, so that a repeated insert meets the first. Google allows only a to v and digits. */
export const EVENT_PREFIX = 'lke';
export const BIRTHDAY_PREFIX = 'lkb';

export const isBirthdayId = (googleId: string): boolean => /^lkb[\da-f]{32}/.test(googleId);

/** The event that an id of ours was made from. */
export function eventIdIn(googleId: string): string | undefined {
  return /^lke([\da-f]{8})([\da-f]{4})([\da-f]{4})([\da-f]{4})([\da-f]{12})$/
    .exec(googleId)
    ?.slice(1)
    .join('-');
}
