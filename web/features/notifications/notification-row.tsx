import { Box, chakra, Flex, Span } from '@chakra-ui/react';
import { Check, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { formatInstant } from '#shared/days.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { attempt } from '#web/ui/action.tsx';

interface Props {
  notification: RouterOutputs['notifications']['list']['items'][number];
  onFollow: () => void;
}

export function NotificationRow({ notification, onFollow }: Props): ReactNode {
  const { id, title, message, read, priority, actionUrl, actionText, createdAt } = notification;
  const navigate = useNavigate();
  const markRead = trpc.notifications.markRead.useMutation();
  const remove = trpc.notifications.delete.useMutation();

  function open(): void {
    if (!read) void attempt(() => markRead.mutateAsync({ id }));
    if (!actionUrl) return;
    onFollow();
    void navigate(actionUrl);
  }

  return (
    <Flex as="li" p="2" gap="2.5" align="start" borderRadius="l2" _hover={{ bg: 'bg.muted' }}>
      <Box
        boxSize="2"
        mt="1.5"
        flexShrink="0"
        borderRadius="full"
        bg={read ? undefined : priority === 'urgent' ? 'red.solid' : 'brand.solid'}
      />
      <chakra.button
        type="button"
        flex="1"
        minW="0"
        display="grid"
        gap="0.5"
        textAlign="start"
        cursor="button"
        overflowWrap="anywhere"
        onClick={open}
      >
        <Span fontWeight={read ? 'normal' : 'semibold'}>
          {!read && <Span srOnly>Unread: </Span>}
          {title}
        </Span>
        <Span color="fg.muted">{message}</Span>
        <Span color="fg.subtle" fontSize="xs">
          {formatInstant(createdAt)}
          {actionUrl && actionText && ` · ${actionText}`}
        </Span>
      </chakra.button>
      <ActionMenu
        label={`Actions for ${title}`}
        size="sm"
        variant="ghost"
        actions={[
          !read && { label: 'Mark as read', icon: Check, run: () => markRead.mutateAsync({ id }) },
          { label: 'Delete', icon: Trash2, danger: true, run: () => remove.mutateAsync({ id }) },
        ]}
      />
    </Flex>
  );
}
