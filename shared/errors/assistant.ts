import type { Refusals } from './refusals.ts';

export const assistantErrors = {
  ASSISTANT_SET_ON_SERVER: ['CONFLICT', 'The key is set by OPENAI_API_KEY on the server. Change it there.'],
  CARD_OF_OTHER_MODE: ['CONFLICT', 'This was drafted with test mode {state}. Turn it {state} to confirm it.'],
  /** The assistant passes these on to its model. */
  TOOL_REFUSED: ['BAD_REQUEST', '{problem}'],
} as const satisfies Refusals;
