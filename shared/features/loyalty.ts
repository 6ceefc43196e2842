import * as z from 'zod';
import { clearable, day, id, positiveAmount, requiredText, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';
import { plural } from '../text.ts';
import { emailFields } from './invoices.ts';

export const TIERS = ['explorer', 'silver', 'gold', 'platinum'] as const;
export type Tier = (typeof TIERS)[number];
export const TIER_LABELS: Record<Tier, string> = {
  explorer: 'Explorer',
  silver: 'Silver',
  gold: 'Gold',
  platinum: 'Platinum',
};

const PLATFORMS = ['facebook', 'instagram', 'tiktok', 'youtube', 'x', 'google'] as const;
export type Platform = (typeof PLATFORMS)[number];
export const PLATFORM_LABELS: Record<Platform, string> = {
  facebook: 'Facebook',
  instagram: 'Instagram',
  tiktok: 'TikTok',
  youtube: 'YouTube',
  x: 'X',
  google: 'Google',
};

const STATUSES = ['pending_approval', 'approved', 'rejected', 'fulfilled', 'cancelled'] as const;
export type RedemptionStatus = (typeof STATUSES)[number];
export const REDEMPTION_LABELS: Record<RedemptionStatus, string> = {
  pending_approval: 'Pending approval',
  approved: 'Approved',
  rejected: 'Rejected',
  fulfilled: 'Fulfilled',
  cancelled: 'Cancelled',
};

export const loyaltyPath = (subtab: 'members' | 'redemptions' | 'rewards' | 'programme'): string =>
  `/marketing?tab=loyalty&subtab=${subtab}`;

export const formatCount = (count: number): string => count.toLocaleString('en-PH').replace('-', '−');
export const formatMiles = (miles: number): string => plural(miles, 'mile').replace('-', '−');

function whole(min: number, max: number): z.ZodNumber {
  const range = `Enter a whole number from ${formatCount(min)} to ${formatCount(max)}`;
  return z.int(range).min(min, range).max(max, range);
}

const MAX_MILES = 1_000_000;
export const someMiles = whole(1, MAX_MILES);
const bonus = whole(0, 100_000);
const multiplier = z
  .string()
  .trim()
  .regex(/^([1-4](\.\d{1,2})?|5(\.0{1,2})?)$/, 'Enter a number from 1 to 5, such as 1.25');

export const programmeFields = z.object({
  autoEnrol: z.boolean(),
  spendPerMile: positiveAmount.min(1000, 'Enter at least ₱10'),
  /** What one mile is reckoned to cost the agency, in centavos. */
  mileValue: positiveAmount.max(100_000, 'Enter at most ₱1,000'),
  welcomeMiles: bonus,
  birthdayMiles: bonus,
  socialMiles: bonus,
  tierMonths: whole(1, 120),
  silverFrom: someMiles,
  goldFrom: someMiles,
  platinumFrom: someMiles,
  explorerMultiplier: multiplier,
  silverMultiplier: multiplier,
  goldMultiplier: multiplier,
  platinumMultiplier: multiplier,
  expiryMonths: whole(1, 120),
  noticeDays: whole(1, 365),
});
export type Programme = z.output<typeof programmeFields> & { version: number };

export const saveProgrammeInput = programmeFields.partial().extend({ version });
export type SaveProgrammeInput = z.output<typeof saveProgrammeInput>;

export const byClient = z.object({ clientId: id });
export const enrolManyInput = z.object({
  ids: z.array(id).min(1, 'Select a client').max(1000, 'Enrol at most 1,000 clients at a time'),
});

export const listMembersInput = listInput.extend({
  sort: z.enum(['joined', 'balance']).default('joined'),
  tier: z.enum(TIERS).optional(),
});
export type ListMembersInput = z.output<typeof listMembersInput>;

export const ledgerInput = listInput.omit({ search: true }).extend({ memberId: id });
export type LedgerInput = z.output<typeof ledgerInput>;

const idempotencyKey = requiredText(200);

export const adjustInput = z.object({
  memberId: id,
  miles: whole(-MAX_MILES, MAX_MILES).refine((miles) => miles !== 0, 'Enter miles to add or to take away'),
  reason: requiredText(500),
  idempotencyKey,
});
export type AdjustInput = z.output<typeof adjustInput>;

export const socialInput = z.object({
  memberId: id,
  platform: z.enum(PLATFORMS, 'Choose a platform'),
  note: clearable(text(500)),
});
export type SocialInput = z.output<typeof socialInput>;

export const rewardFields = z.object({
  name: requiredText(120),
  description: clearable(text(500)),
  miles: someMiles,
  stock: whole(0, 1_000_000).nullish(),
  value: positiveAmount.nullish(),
  offered: z.boolean().optional(),
});
export type RewardFields = z.output<typeof rewardFields>;
export const updateRewardInput = rewardFields.partial().extend({ id, version });
export type UpdateRewardInput = z.output<typeof updateRewardInput>;

export const requestInput = z.object({ memberId: id, rewardId: id, idempotencyKey });
export type RequestInput = z.output<typeof requestInput>;

export const fulfilInput = z.object({ id, invoiceId: id.nullish() });
export type FulfilInput = z.output<typeof fulfilInput>;

export const listRedemptionsInput = listInput.extend({
  /** Open is pending approval or approved. */
  status: z.enum([...STATUSES, 'open']).optional(),
  memberId: id.optional(),
});
export type ListRedemptionsInput = z.output<typeof listRedemptionsInput>;

/** With no `from`, it covers the last twelve months. */
export const milesStatementInput = z.object({ id, from: day.optional() });
export type MilesStatementInput = z.output<typeof milesStatementInput>;
export const sendMilesStatementInput = emailFields.extend(milesStatementInput.shape);
export type SendMilesStatementInput = z.output<typeof sendMilesStatementInput>;
export const milesStatementPath = (memberId: string): string => `/pdf/miles/${memberId}`;
