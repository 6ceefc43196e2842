import type { SmartList } from '#shared/features/client-lists.ts';

interface Wording {
  group: string;
  label: string;
  /** Who is on it. */
  rule: string;
}

const TODAY = 'To call today';
const TRAVEL = 'Travel';
const SALES = 'Sales';
const CARE = 'Keep in touch';

/** In the order shown. */
export const SMART_LIST_WORDING: Record<SmartList, Wording> = {
  follow_up_due: { group: TODAY, label: 'Follow-up due', rule: 'A follow-up is set for today or earlier.' },
  quote_expiring: { group: TODAY, label: 'Quote expiring', rule: 'An open quote runs out within 3 days.' },
  overdue_balance: {
    group: TODAY,
    label: 'Overdue balance',
    rule: 'An unpaid invoice is past its due date.',
  },
  departing: {
    group: TRAVEL,
    label: 'Departing in 30 days',
    rule: 'A booking starts today or within 30 days.',
  },
  travelling: { group: TRAVEL, label: 'Travelling now', rule: 'Today is within the dates of a booking.' },
  just_back: {
    group: TRAVEL,
    label: 'Back in the last 14 days',
    rule: 'A booking ended in the last 14 days.',
  },
  passport_expiring: {
    group: TRAVEL,
    label: 'Passport expiring in 9 months',
    rule: 'The passport of one of their travellers runs out within 9 months.',
  },
  open_quote: { group: SALES, label: 'Open quote', rule: 'A quote is a draft, or waits for an answer.' },
  awaiting_signature: {
    group: SALES,
    label: 'Awaiting signature',
    rule: 'A contract was sent, and can still be signed.',
  },
  new_this_month: { group: SALES, label: 'New this month', rule: 'Added or imported since the first.' },
  hot: { group: SALES, label: 'Hot', rule: 'Marked hot by the team.' },
  warm: { group: SALES, label: 'Warm', rule: 'Marked warm, as every client is at first.' },
  cold: { group: SALES, label: 'Cold', rule: 'Marked cold by the team.' },
  birthday: { group: CARE, label: 'Birthday in 30 days', rule: 'Their birthday is today or within 30 days.' },
  no_contact: {
    group: CARE,
    label: 'No contact in 30 days',
    rule: 'Last contacted over 30 days ago, or never.',
  },
  vip: {
    group: CARE,
    label: 'VIP',
    rule: 'They are Gold or Platinum, or their lifetime value has reached the figure in Settings.',
  },
  lost: { group: CARE, label: 'Lost', rule: 'They have booked before, but not in the last 12 months.' },
};
