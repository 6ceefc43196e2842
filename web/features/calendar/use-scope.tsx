import { Button, Stack } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import type { Scope } from '#shared/features/calendar.ts';
import { SmallDialog } from './small-dialog.tsx';

const CHOICES: [Scope, string][] = [
  ['this', 'Only this one'],
  ['following', 'This and following'],
  ['all', 'All of them'],
];

const QUESTIONS = {
  Edit: 'Which occurrences?',
  Move: 'Which occurrences?',
  Delete: 'Which occurrences? Deleting only some cannot be undone. A whole series goes to the trash.',
};
type Verb = keyof typeof QUESTIONS;

export type AskScope = (verb: Verb, event: { occurrence: string | null }) => Promise<Scope | null>;

/** Asks how much of a series is meant. The answer is null when the person backs out. */
export function useScope(): { askScope: AskScope; dialog: ReactNode } {
  const [asked, setAsked] = useState<{ verb: Verb; resolve: (scope: Scope | null) => void }>();
  const answer = (scope: Scope | null): void => {
    setAsked(undefined);
    asked?.resolve(scope);
  };
  return {
    askScope: async (verb, { occurrence }) =>
      occurrence ? new Promise<Scope | null>((resolve) => setAsked({ verb, resolve })) : 'all',
    dialog: asked && (
      <SmallDialog
        title={`${asked.verb} a repeating event`}
        description={QUESTIONS[asked.verb]}
        onClose={() => answer(null)}
      >
        <Stack>
          {CHOICES.map(([scope, label]) => (
            <Button
              key={scope}
              variant="outline"
              color={asked.verb === 'Delete' ? 'fg.error' : undefined}
              onClick={() => answer(scope)}
            >
              {label}
            </Button>
          ))}
        </Stack>
      </SmallDialog>
    ),
  };
}
