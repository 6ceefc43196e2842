import type { BeginEmailInput } from '#shared/features/mailbox.ts';
import type { Action, Maybe } from '#web/ui/action.tsx';

export interface ComposerProps {
  start: BeginEmailInput;
  title?: string;
  /** What sending does to the record. */
  description?: Maybe<string>;
  /** The PDF and the link, for when no mail is set up. */
  byHand?: Maybe<Action>[];
  onClose: () => void;
}
