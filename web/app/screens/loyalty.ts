import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

const UNDER_LOYALTY = { section: '/marketing', parent: { id: 'loyalty', label: 'Loyalty' } } as const;

export const loyaltyScreens: Screens = {
  tabs: [
    {
      ...UNDER_LOYALTY,
      id: 'members',
      label: 'Members',
      Content: lazily(async () => (await import('#web/features/loyalty/member-list.tsx')).MemberList),
    },
    {
      ...UNDER_LOYALTY,
      id: 'redemptions',
      label: 'Redemptions',
      Content: lazily(async () => (await import('#web/features/loyalty/redemption-list.tsx')).RedemptionList),
    },
    {
      ...UNDER_LOYALTY,
      id: 'rewards',
      label: 'Rewards',
      Content: lazily(async () => (await import('#web/features/loyalty/rewards-tab.tsx')).RewardsTab),
    },
    {
      ...UNDER_LOYALTY,
      id: 'programme',
      label: 'Settings',
      Content: lazily(async () => (await import('#web/features/loyalty/programme-tab.tsx')).ProgrammeTab),
    },
  ],
  pages: [
    {
      path: '/loyalty/:id',
      needs: ['marketing:view'],
      Page: lazily(async () => (await import('#web/features/loyalty/member-page.tsx')).MemberPage),
    },
  ],
};
