import { Box, SkipNavLink } from '@chakra-ui/react';
import { type ReactNode, Suspense } from 'react';
import { Outlet, useLocation } from 'react-router';
import { isAdmin } from '#shared/permissions.ts';
import { Assistant } from '#web/features/assistant/assistant.tsx';
import { PauseBanner } from '#web/features/backups/pause-banner.tsx';
import { ModeWatch } from '#web/features/test-mode/mode-watch.tsx';
import { PageSpinner } from '../page-spinner.tsx';
import { WaitingDrafts } from '../session/waiting-drafts.tsx';
import { useViewer } from '../viewer.ts';
import { Header } from './header.tsx';
import { PAGE_PADDING, SIDEBAR_WIDTH } from './measures.ts';
import { Sidebar } from './sidebar.tsx';
import { useSidebar } from './use-sidebar.ts';

export function Shell({ agencyName }: { agencyName: string }): ReactNode {
  const viewer = useViewer();
  const sidebar = useSidebar();
  const { pathname } = useLocation();
  // On auto-hide the sidebar opens over the page, so that nothing moves under the pointer.
  const reserved = sidebar.expanded && !sidebar.autoHide ? SIDEBAR_WIDTH.expanded : SIDEBAR_WIDTH.collapsed;

  return (
    <>
      <SkipNavLink id="content">Skip to content</SkipNavLink>
      <Sidebar state={sidebar} agencyName={agencyName} />
      <Box ps={{ md: reserved }}>
        <Header agencyName={agencyName} />
        <ModeWatch />
        <Box as="main" id="content" tabIndex={-1} outline="none" {...PAGE_PADDING}>
          <PauseBanner />
          <WaitingDrafts />
          {/* The key gives each record a fresh page, with none of the last one's state. */}
          <Suspense key={pathname} fallback={<PageSpinner />}>
            <Outlet />
          </Suspense>
        </Box>
        {isAdmin(viewer) && <Assistant />}
      </Box>
    </>
  );
}
