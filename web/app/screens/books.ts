import { lazily } from '#web/ui/lazy.ts';
import { BOOKS, type Screens } from './screens.ts';

const IN_BOOKS = { section: '/finance', parent: BOOKS } as const;

export const booksScreens: Screens = {
  tabs: [
    {
      ...IN_BOOKS,
      id: 'accounts',
      label: 'Accounts',
      Content: lazily(async () => (await import('#web/features/cash/account-list.tsx')).AccountList),
    },
    {
      ...IN_BOOKS,
      id: 'expenses',
      label: 'Expenses',
      Content: lazily(async () => (await import('#web/features/cash/voucher-lists.tsx')).ExpenseList),
    },
    {
      ...IN_BOOKS,
      id: 'transfers',
      label: 'Transfers',
      Content: lazily(async () => (await import('#web/features/cash/voucher-lists.tsx')).TransferList),
    },
    {
      ...IN_BOOKS,
      id: 'manual-entries',
      label: 'Manual entries',
      Content: lazily(async () => (await import('#web/features/cash/voucher-lists.tsx')).ManualEntryList),
    },
    {
      ...IN_BOOKS,
      id: 'rates',
      label: 'Rates',
      Content: lazily(async () => (await import('#web/features/rates/rate-table.tsx')).RateTable),
    },
    {
      ...IN_BOOKS,
      id: 'closing',
      label: 'Month end',
      Content: lazily(async () => (await import('#web/features/closing/closing-screen.tsx')).ClosingScreen),
    },
  ],
  pages: [
    {
      path: '/accounts/:id',
      needs: ['finance:view'],
      Page: lazily(async () => (await import('#web/features/cash/account-page.tsx')).AccountPage),
    },
    {
      path: '/accounts/vouchers/:id',
      needs: ['finance:view'],
      Page: lazily(async () => (await import('#web/features/cash/voucher-page.tsx')).VoucherPage),
    },
  ],
};
