import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const accountsScreens: Screens = {
  tabs: [
    {
      section: '/admin',
      id: 'users',
      label: 'Users',
      needs: ['admin'],
      Content: lazily(async () => (await import('#web/features/team/user-list.tsx')).UserList),
    },
    {
      section: '/admin',
      id: 'roles',
      label: 'Roles',
      needs: ['admin'],
      Content: lazily(async () => (await import('#web/features/team/role-matrix.tsx')).RoleMatrix),
    },
  ],
  pages: [
    {
      path: '/profile',
      needs: [],
      Page: lazily(
        async () => (await import('#web/features/test-mode/profile-with-test-mode.tsx')).ProfileWithTestMode,
      ),
    },
    {
      path: '/admin/users/:id',
      needs: ['admin'],
      Page: lazily(async () => (await import('#web/features/team/user-page.tsx')).UserPage),
    },
  ],
};
