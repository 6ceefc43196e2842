import { Button, Dialog, Flex, Portal, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { trpcClient } from '#web/app/trpc.ts';
import { NoMailNotice } from '#web/features/mail/no-mail-notice.tsx';
import { type Action, ActionButton, present } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { readRefusal } from '#web/ui/refusal.ts';
import { ComposerForm } from './composer-form.tsx';
import type { ComposerProps } from './composer-props.ts';

function CannotSend({
  title,
  byHand,
  onClose,
  children,
}: ComposerProps & { children: ReactNode }): ReactNode {
  const closing = (action: Action): Action =>
    'run' in action ? { ...action, run: () => (onClose(), action.run()) } : action;
  return (
    <Dialog.Root open size="md" onOpenChange={onClose}>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner>
          <Dialog.Content mx="4">
            <Stack p="5" gap="4">
              <Dialog.Title textStyle="md">{title}</Dialog.Title>
              {children}
              <Flex gap="2" justify="end" wrap="wrap">
                <Button variant="outline" onClick={onClose}>
                  Cancel
                </Button>
                {present(byHand).map((action) => (
                  <ActionButton key={action.label} action={closing(action)} variant="solid" />
                ))}
              </Flex>
            </Stack>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}

export function ComposerDialog({ title = 'New email', ...rest }: ComposerProps): ReactNode {
  const props = { ...rest, title };
  // Asked once for each opening: what is typed must not be replaced by a later answer.
  const { data, error } = useQuery({
    queryKey: [useId(), 'composer'],
    queryFn: () => trpcClient.emails.begin.query(props.start),
    enabled: ({ state }) => state.data === undefined,
    gcTime: 0,
  });

  if (data?.senders.length) return <ComposerForm {...props} beginning={data} />;
  if (!data && !error) return null;
  return (
    <CannotSend {...props}>
      {data ? (
        <NoMailNotice>Lakbay cannot send this.{props.byHand && ' You can pass it on yourself.'}</NoMailNotice>
      ) : (
        <Notice tone="danger">{readRefusal(error).message}</Notice>
      )}
    </CannotSend>
  );
}
