import { Box, Button, Flex, Popover, Portal, Stack, Text } from '@chakra-ui/react';
import { BellOff } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { LoadingState } from '#web/ui/states.tsx';
import { NotificationRow } from './notification-row.tsx';

const SHOWN = 20;

interface Props {
  bell: RefObject<HTMLElement | null>;
  unread: number;
  pollMs: number;
  onClose: () => void;
}

export function NotificationPanel({ bell, unread, pollMs, onClose }: Props): ReactNode {
  const [isUnreadOnly, setUnreadOnly] = useState(false);
  const read = isUnreadOnly && unread > 0 ? false : undefined;
  const query = trpc.notifications.list.useQuery(
    { limit: SHOWN, read },
    { refetchInterval: pollMs, retry: false },
  );
  const markAllRead = trpc.notifications.markAllRead.useMutation();
  // The bell is never worth an error: a failed read shows as an empty list.
  const items = query.isSuccess ? query.data.items : [];
  const { refetch } = query;
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch, unread]);

  return (
    <Popover.Root
      open
      onOpenChange={onClose}
      persistentElements={[() => bell.current]}
      finalFocusEl={() => bell.current}
      positioning={{ placement: 'bottom-end', strategy: 'fixed', getAnchorElement: () => bell.current }}
    >
      <Portal>
        <Popover.Positioner>
          <Popover.Content w="min(24rem, 100vw - 1rem)" aria-label="Notifications">
            <Flex h="11" ps="4" pe="2" flexShrink="0" align="center" gap="1" borderBottomWidth="1px">
              <Popover.Title me="auto" fontWeight="semibold">
                Notifications
              </Popover.Title>
              {unread > 0 && (
                <Button
                  size="sm"
                  colorPalette="gray"
                  variant={isUnreadOnly ? 'subtle' : 'ghost'}
                  aria-pressed={isUnreadOnly}
                  onClick={() => setUnreadOnly(!isUnreadOnly)}
                >
                  Only unread
                </Button>
              )}
              {unread > 0 && (
                <ActionButton
                  size="sm"
                  variant="ghost"
                  action={{ label: 'Mark all read', run: () => markAllRead.mutateAsync() }}
                />
              )}
            </Flex>
            {query.isPending && (
              <Box px="4">
                <LoadingState rows={3} />
              </Box>
            )}
            {!query.isPending && items.length === 0 && (
              <Stack align="center" py="10" color="fg.muted">
                <BellOff size={20} />
                <Text>No notifications</Text>
              </Stack>
            )}
            {items.length > 0 && (
              <Box as="ul" p="1.5" maxH="28rem" overflowY="auto">
                {items.map((item) => (
                  <NotificationRow key={item.id} notification={item} onFollow={onClose} />
                ))}
              </Box>
            )}
          </Popover.Content>
        </Popover.Positioner>
      </Portal>
    </Popover.Root>
  );
}
