import { Button, Dialog, Flex, Portal, Stack } from '@chakra-ui/react';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import { RESENDABLE } from '#shared/features/mail.ts';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { type Delivery, DeliveryStatus } from './delivery-status.tsx';

export function DeliveryDialog({
  delivery,
  onClose,
}: {
  delivery: Delivery;
  onClose: () => void;
}): ReactNode {
  const resend = trpc.mail.resend.useMutation();
  const { id, status, problem, sentAt, nextAttemptAt } = delivery;

  return (
    <Dialog.Root open placement="center" onOpenChange={onClose}>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="4">
          <Dialog.Content>
            <Stack gap="4" p="5">
              <Dialog.Title textStyle="md" overflowWrap="anywhere">
                {delivery.subject}
              </Dialog.Title>
              <Facts
                facts={[
                  { label: 'Status', value: <DeliveryStatus delivery={delivery} /> },
                  { label: 'To', value: delivery.to.join('\n') },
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
                {problem && RESENDABLE.includes(status) && (
                  <ActionButton
                    variant="solid"
                    action={{
                      label: status === 'pending' ? 'Try now' : 'Resend',
                      icon: RotateCw,
                      run: () => resend.mutateAsync({ id }),
                    }}
                  />
                )}
              </Flex>
            </Stack>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
