import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Row } from '#web/ui/rows.tsx';
import { connectInPopup } from './google-popup.ts';
import { GrantBadge } from './grant-badge.tsx';

interface Props {
  /** Shown while it is connected, as are the children, which are buttons. */
  detail?: ReactNode;
  children?: ReactNode;
}

export function CalendarRow({ detail, children }: Props): ReactNode {
  const own = trpc.google.own.useQuery().data;
  const disconnect = trpc.google.disconnectCalendar.useMutation();
  if (!own) return null;
  const { isSetUp, calendar } = own;
  const isConnected = calendar?.status === 'connected';

  const connect = (): Promise<void> => connectInPopup(() => trpcClient.google.connectCalendar.mutate());
  const askToDisconnect = (): Promise<boolean> =>
    confirm({
      title: 'Disconnect Google Calendar?',
      message: 'Changes stop going either way. Events and birthdays stay on both sides.',
      confirmLabel: 'Disconnect',
      danger: true,
      run: () => disconnect.mutateAsync(),
    });

  const about = isSetUp
    ? 'Keep your events the same in both calendars.'
    : 'An administrator can set up Google under Settings.';
  return (
    <Row
      title="Google Calendar"
      badge={<GrantBadge grant={calendar} />}
      detail={
        <>
          <Text>{calendar?.account ?? about}</Text>
          {calendar?.problem && <Text color="fg.error">{calendar.problem}</Text>}
          {isConnected ? detail : calendar && 'Your changes wait until you reconnect.'}
        </>
      }
    >
      {isConnected && children}
      {isSetUp && !isConnected && (
        <ActionButton
          variant={calendar ? 'solid' : 'outline'}
          action={{ label: calendar ? 'Reconnect' : 'Connect', run: connect }}
        />
      )}
      {calendar && <ActionButton variant="ghost" action={{ label: 'Disconnect', run: askToDisconnect }} />}
    </Row>
  );
}
