import { Circle, IconButton } from '@chakra-ui/react';
import { Bell } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { lazily } from '#web/ui/lazy.ts';

const NotificationPanel = lazily(async () => (await import('./notification-panel.tsx')).NotificationPanel);

const POLL_MS = 30_000;
const MAX_SHOWN_COUNT = 99;

export function NotificationBell(): ReactNode {
  const bell = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const query = trpc.notifications.unreadCount.useQuery(undefined, { refetchInterval: POLL_MS });
  const unread = query.isSuccess ? query.data : 0;
  const utils = trpc.useUtils();

  // The query library notices only a tab being shown again, and not a window coming back to the front.
  useEffect(() => {
    const refresh = (): void => void utils.notifications.unreadCount.invalidate();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [utils]);

  return (
    <>
      <IconButton
        ref={bell}
        variant="ghost"
        title="Notifications"
        aria-label={unread > 0 ? `Notifications, ${unread} unread` : 'Notifications'}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Bell />
        {unread > 0 && (
          <Circle
            as="span"
            position="absolute"
            top="-0.5"
            left="4"
            minW="4"
            h="4"
            px="1"
            bg="sun.solid"
            color="sun.contrast"
            fontSize="2xs"
            fontWeight="semibold"
          >
            {unread > MAX_SHOWN_COUNT ? `${MAX_SHOWN_COUNT}+` : unread}
          </Circle>
        )}
      </IconButton>
      <Suspense>
        {isOpen && (
          <NotificationPanel bell={bell} unread={unread} pollMs={POLL_MS} onClose={() => setOpen(false)} />
        )}
      </Suspense>
    </>
  );
}
