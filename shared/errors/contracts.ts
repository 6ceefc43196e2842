import type { Refusals } from './refusals.ts';

export const contractsErrors = {
  CONTRACT_INCOMPLETE: [
    'BAD_REQUEST',
    'This contract cannot be sent yet. {gaps} Fill in what is missing, or change the text.',
  ],
  CONTRACT_CHANGED: [
    'CONFLICT',
    'Someone changed this contract a moment ago. Reload and read it before you send it.',
  ],
  TEST_CONTRACT: ['CONFLICT', 'Test mode sends no email. Copy the link instead.'],
  ALREADY_SIGNED: [
    'CONFLICT',
    'This contract has already been signed. Reload the page to download your copy.',
  ],
  DEAD_CLIENT_LINK: [
    'NOT_FOUND',
    'The link may be incomplete, or may have expired or been withdrawn. Ask your travel agent for a new one.',
  ],
  TEST_QUOTE: ['CONFLICT', 'Test mode sends nothing, so a test quote has no link. Download its PDF instead.'],
  CLIENT_LINKS_OFF: [
    'CONFLICT',
    'Client links are off. An administrator can turn them on under Settings, Client links.',
  ],
} as const satisfies Refusals;
