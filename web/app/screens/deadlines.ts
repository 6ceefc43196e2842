import { lazily } from '#web/ui/lazy.ts';
import { FINANCIAL_MANAGEMENT, type Screens } from './screens.ts';

const tab = {
  id: 'deadlines',
  label: 'Deadlines',
  Content: lazily(async () => (await import('#web/features/deadlines/deadline-list.tsx')).DeadlineList),
};

export const deadlinesScreens: Screens = {
  tabs: [
    { ...tab, section: '/operations' },
    // An accountant has no Operations.
    { ...tab, section: '/finance', parent: FINANCIAL_MANAGEMENT },
  ],
  pages: [],
};
