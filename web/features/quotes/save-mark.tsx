import { Flex } from '@chakra-ui/react';
import { Check, CircleAlert, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SaveState } from './use-quote-draft.ts';

const WORDS = {
  untouched: 'Saves itself once it has a client, a title and a line',
  unstarted: 'Saves itself once it has a client, a title and a line',
  saving: 'Saving…',
  saved: 'Draft saved',
};

function wordsFor(state: SaveState): string {
  if ('message' in state) return `Not saved. ${state.message}`;
  if (state.is !== 'partly') return WORDS[state.is];
  const [first, ...others] = state.waiting;
  return `Saved, except ${first}${others.length > 0 ? ` and ${others.length} more` : ''} (unfinished)`;
}

export function SaveMark({ state }: { state: SaveState }): ReactNode {
  const failed = 'message' in state;
  const Icon = failed ? CircleAlert : state.is === 'saved' ? Check : CircleDashed;
  return (
    <Flex
      role="status"
      align="center"
      gap="1.5"
      flex="1"
      minW="0"
      fontSize="xs"
      color={failed ? 'fg.error' : 'fg.muted'}
      justify={{ lg: 'end' }}
    >
      <Icon size={14} style={{ flexShrink: 0 }} />
      {wordsFor(state)}
    </Flex>
  );
}
