import { Flex, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';
import { type Action, ActionButton, type Maybe, present } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { REQUEST_WORDS } from './change-labels.ts';
import { PreviewDialog, type Previewed } from './preview-dialog.tsx';

function Waiting({ actions, children }: { actions: Maybe<Action>[]; children: ReactNode }): ReactNode {
  return (
    <Flex px="3" py="2" gap="2" align="center" wrap="wrap" borderWidth="1px" borderRadius="l3" bg="bg.subtle">
      <Text flex="1" minW="56" overflowWrap="anywhere">
        {children}
      </Text>
      <Flex gap="2" _empty={{ display: 'none' }}>
        {present(actions).map((action) => (
          <ActionButton key={action.label} size="xs" action={action} />
        ))}
      </Flex>
    </Flex>
  );
}

/** What changes have left to do: a request that waits for finance, and refunds due to the client. */
export function BookingChanges({ booking: { id: bookingId } }: { booking: Booking }): ReactNode {
  const can = useCan();
  const [previewed, setPreviewed] = useState<Previewed>();
  const { request, refunds = [] } = trpc.changes.open.useQuery({ bookingId }).data ?? {};
  const preview = trpc.changes.preview.useMutation();
  const drop = trpc.changes.drop.useMutation();
  const keep = trpc.changes.keepAsCredit.useMutation();
  const close = (): void => setPreviewed(undefined);
  const change = request?.whole;

  const askToDrop = (): Promise<boolean> =>
    confirm({
      title: 'Drop this request?',
      message: 'The booking stays as it is.',
      confirmLabel: 'Drop request',
      run: () => drop.mutateAsync({ bookingId }),
    });
  const askToKeep = (id: string): Promise<boolean> =>
    confirm({
      title: 'Keep it as the client’s credit?',
      message: 'It leaves Deadlines. You can still refund it, or put it on a later invoice.',
      confirmLabel: 'Keep as credit',
      run: () => keep.mutateAsync({ id }),
    });

  return (
    <>
      {request && (
        <Waiting
          actions={[
            change && {
              label: 'Review',
              run: async () => setPreviewed({ change, preview: await preview.mutateAsync(change) }),
            },
            request.mayDrop && { label: 'Drop', run: askToDrop },
          ]}
        >
          {request.requestedBy} asked finance to {REQUEST_WORDS[request.change.kind]}: {request.change.reason}
        </Waiting>
      )}
      {refunds.map(({ paymentId, clientName, amount, currency, dueDate }) => (
        <Waiting
          key={paymentId}
          actions={[
            can('finance:create') && { label: 'Refund', to: linkTo.payment(paymentId) },
            can('finance:edit') && { label: 'Keep as credit', run: () => askToKeep(paymentId) },
          ]}
        >
          {formatMoney(amount, currency)} is due back to {clientName} by {formatDay(dueDate)}.
        </Waiting>
      ))}
      {previewed && <PreviewDialog {...previewed} onBack={close} onDone={close} />}
    </>
  );
}
