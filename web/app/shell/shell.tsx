import { Box, Flex, Skeleton, SkipNavLink } from '@chakra-ui/react';
import { type ReactNode, Suspense } from 'react';
import { Outlet, useLocation } from 'react-router';
import { LoadingState } from '#web/ui/states.tsx';
import { PageSpinner } from '../page-spinner.tsx';
import { Header } from './header.tsx';
import { Sidebar, SIDEBAR_WIDTH } from './sidebar.tsx';
import { useSidebar } from './use-sidebar.ts';

const PAGE_PADDING = { px: { base: '4', md: '8' }, py: { base: '4', md: '6' } };

export function Shell({ agencyName }: { agencyName: string }): ReactNode {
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
        <Box as="main" id="content" tabIndex={-1} outline="none" {...PAGE_PADDING}>
          {/* The key gives each record a fresh page, with none of the last one's state. */}
          <Suspense key={pathname} fallback={<PageSpinner />}>
            <Outlet />
          </Suspense>
        </Box>
      </Box>
    </>
  );
}

export function ShellSkeleton(): ReactNode {
  return (
    <Flex minH="100dvh">
      <Box hideBelow="md" w={SIDEBAR_WIDTH.expanded} bg="bg.canvas" borderEndWidth="1px" />
      <Box flex="1">
        <Box h="12" borderBottomWidth="1px" />
        <Box {...PAGE_PADDING}>
          <Skeleton h="7" w="48" mb="6" />
          <LoadingState />
        </Box>
      </Box>
    </Flex>
  );
}
