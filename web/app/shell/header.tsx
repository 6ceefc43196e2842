import { Box, Flex, IconButton, Span, Text } from '@chakra-ui/react';
import { CircleHelp, LogOut, Menu, Moon, Sun } from 'lucide-react';
import { type ReactNode, Suspense, useState, useSyncExternalStore } from 'react';
import { Link } from 'react-router';
import { formatInstant } from '#shared/days.ts';
import { NotificationBell } from '#web/features/notifications/notification-bell.tsx';
import { SearchButton } from '#web/features/search/search-button.tsx';
import { signOut } from '#web/features/users/sign-out.ts';
import { attempt } from '#web/ui/action.tsx';
import { lazily } from '#web/ui/lazy.ts';
import { showsTestMode } from '#web/ui/shown-mode.ts';
import { toggleTheme, useIsDark } from '#web/ui/theme/color-mode.ts';

const MobileDrawer = lazily(async () => (await import('./mobile-drawer.tsx')).MobileDrawer);

const HEADER_PX = 48;

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

function onScrollAndEverySecond(tick: () => void): () => void {
  const stop = everySecond(tick);
  addEventListener('scroll', tick, { passive: true });
  return () => (stop(), removeEventListener('scroll', tick));
}

function headingOutOfSight(): string {
  const heading = document.querySelector('main h1');
  return heading && heading.getBoundingClientRect().bottom < HEADER_PX ? heading.textContent : '';
}

/** Where the search box is only a button, its room names the page, once the page's own heading has scrolled away. */
function PageTitle(): ReactNode {
  const title = useSyncExternalStore(onScrollAndEverySecond, headingOutOfSight);
  // Drawn by CSS and hidden from screen readers, so that the page still says its name once.
  return (
    <Box
      aria-hidden
      hideFrom="lg"
      truncate
      fontWeight="semibold"
      data-title={title}
      _before={{ content: 'attr(data-title)' }}
    />
  );
}

function ManilaTime(): ReactNode {
  const now = useSyncExternalStore(everySecond, () => formatInstant(new Date()));
  const [day, time] = [now.slice(0, -5), now.slice(-5)];
  return (
    <Text textAlign={{ lg: 'end' }} fontSize="xs" color="fg.muted" truncate>
      <Span hideBelow="md" me="1">
        {day}
      </Span>
      <Span me="1.5" color="fg" fontWeight="medium" fontVariantNumeric="tabular-nums">
        {time}
      </Span>
      <span>Manila Time (GMT+8)</span>
    </Text>
  );
}

export function Header({ agencyName }: { agencyName: string }): ReactNode {
  const [drawerOpen, setDrawerOpen] = useState(false);
  const isDark = useIsDark();
  const themeLabel = isDark ? 'Switch to light theme' : 'Switch to dark theme';

  return (
    <Flex
      as="header"
      position="sticky"
      top="0"
      zIndex="sticky"
      h="12"
      px={{ base: '2', md: '4' }}
      gap="0.5"
      align="center"
      // The banner scrolls away, and the colour stays.
      bg={showsTestMode() ? 'sun.subtle' : 'bg'}
      borderBottomWidth="1px"
    >
      <IconButton hideFrom="md" variant="ghost" aria-label="Open menu" onClick={() => setDrawerOpen(true)}>
        <Menu />
      </IconButton>
      <SearchButton />
      <Box flex="1" minW="0" ms="1" me="2" lineHeight="1.25">
        <PageTitle />
        <ManilaTime />
      </Box>
      <IconButton asChild hideBelow="md" variant="ghost" aria-label="Help" title="Help">
        <Link to="/help">
          <CircleHelp />
        </Link>
      </IconButton>
      <IconButton variant="ghost" aria-label={themeLabel} title={themeLabel} onClick={toggleTheme}>
        {isDark ? <Sun /> : <Moon />}
      </IconButton>
      <NotificationBell />
      <IconButton
        variant="ghost"
        aria-label="Sign out"
        title="Sign out"
        onClick={() => void attempt(signOut)}
      >
        <LogOut />
      </IconButton>
      <Suspense>
        {drawerOpen && <MobileDrawer agencyName={agencyName} onClose={() => setDrawerOpen(false)} />}
      </Suspense>
    </Flex>
  );
}
