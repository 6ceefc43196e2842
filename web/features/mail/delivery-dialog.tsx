import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { RESENDABLE } from '#shared/features/mail.ts';
import { trpc } from '#web/app/trpc.ts';
import { AttemptDialog } from './attempt-dialog.tsx';
import { type Delivery, DeliveryStatus } from './delivery-status.tsx';

export function DeliveryDialog({
  delivery,
  onClose,
}: {
  delivery: Delivery;
  onClose: () => void;
}): ReactNode {
  const resend = trpc.mail.resend.useMutation();
  const { id, status, problem } = delivery;

  return (
    <AttemptDialog
      title={delivery.subject}
      to={delivery.to.join('\n')}
      badge={<DeliveryStatus delivery={delivery} />}
      delivery={delivery}
      again={
        problem &&
        RESENDABLE.includes(status) && {
          label: status === 'pending' ? 'Try now' : 'Resend',
          icon: RotateCw,
          run: () => resend.mutateAsync({ id }),
        }
      }
      onClose={onClose}
    />
  );
}
