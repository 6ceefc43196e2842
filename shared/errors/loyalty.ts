import type { Refusals } from './refusals.ts';

export const loyaltyErrors = {
  TOO_FEW_MILES: ['CONFLICT', 'This takes {needed}, and {name} has {balance}.'],
  MILES_OVERDRAWN: [
    'CONFLICT',
    'Miles were taken back after this request, and {name} is now {short} short. Reject it, or wait for more miles.',
  ],
  REWARD_OUT_OF_STOCK: ['CONFLICT', '“{name}” is out of stock.'],
  REWARD_WITHDRAWN: ['CONFLICT', '“{name}” is no longer offered.'],
  TOO_MANY_REWARDS: [
    'CONFLICT',
    'The catalogue holds at most {limit} rewards. Edit one that is no longer offered.',
  ],
  REWARD_ABOVE_INVOICE: [
    'CONFLICT',
    '{number} has only {room} that a reward can come off. Choose another invoice.',
  ],
  REWARD_IN_TEST_MODE: ['CONFLICT', 'A peso reward goes on a real invoice. Turn test mode off first.'],
  ALREADY_REWARDED: ['CONFLICT', '{name} was already rewarded for {platform} today.'],
  NO_SOCIAL_REWARD: ['CONFLICT', 'Social rewards are set to 0 miles in the programme’s settings.'],
} as const satisfies Refusals;
