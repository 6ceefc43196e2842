import { Button, Dialog, Flex, Portal, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import { type Action, ActionButton, type Maybe } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import type { Delivery } from './delivery-status.tsx';

interface Props {
  title: string;
  to: string;
  badge: ReactNode;
  delivery: Pick<Delivery, 'problem' | 'attempts' | 'createdAt' | 'sentAt' | 'nextAttemptAt'> & {
    status: string;
  };
  again: Maybe<Action>;
  onClose: () => void;
}

/** How one message fared, on any channel. */
export function AttemptDialog({ title, to, badge, delivery, again, onClose }: Props): ReactNode {
  const { status, problem, sentAt, nextAttemptAt } = delivery;

  return (
    <Dialog.Root open placement="center" onOpenChange={onClose}>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="4">
          <Dialog.Content>
            <Stack gap="4" p="5">
              <Dialog.Title textStyle="md" overflowWrap="anywhere">
                {title}
              </Dialog.Title>
              <Facts
                facts={[
                  { label: 'Status', value: badge },
                  { label: 'To', value: to },
                  { label: 'Queued', value: formatInstant(delivery.createdAt) },
                  sentAt && { label: 'Sent', value: formatInstant(sentAt) },
                  delivery.attempts > 1 && { label: 'Attempts', value: delivery.attempts },
                  nextAttemptAt && { label: 'Next attempt', value: formatInstant(nextAttemptAt) },
                  problem && { label: 'Reason', value: problem },
                ]}
              />
              {status === 'outcome_unknown' && (
                <Notice tone="warning">
                  It may have arrived. If you resend it, they could get it twice.
                </Notice>
              )}
              <Flex gap="2" justify="end">
                <Button variant="outline" onClick={onClose}>
                  Close
                </Button>
                {again && <ActionButton variant="solid" action={again} />}
              </Flex>
            </Stack>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
