import type { ReactNode } from 'react';
import { formatInstant, formatTime } from '#shared/days.ts';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import { Row, Rows } from '#web/ui/rows.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { toast } from '#web/ui/toast.ts';

export function SessionsSection(): ReactNode {
  const sessions = trpc.profile.sessions.useQuery();
  const endOne = trpc.profile.endSession.useMutation({
    onSuccess: () => toast.success('That device is signed out'),
  });
  const endOthers = trpc.profile.endOtherSessions.useMutation({
    onSuccess: () => toast.success('Your other devices are signed out'),
  });
  const hasOthers = sessions.data?.some(({ isCurrent }) => !isCurrent);

  return (
    <Section
      title="Where you are signed in"
      actions={
        hasOthers && (
          <ActionButton
            variant="ghost"
            action={{ label: 'End all others', run: () => endOthers.mutateAsync() }}
          />
        )
      }
    >
      <Loaded query={sessions} skeleton={<LoadingState rows={2} />}>
        {(items) => (
          <Rows>
            {items.map(({ id, device, address, signedInAt, lastActiveAt, isCurrent }) => (
              <Row
                key={id}
                title={device}
                badge={isCurrent && <StatusBadge tone="brand">This device</StatusBadge>}
                detail={`${address} · since ${formatInstant(signedInAt)}${isCurrent ? '' : ` · last active ${formatTime(lastActiveAt)}`}`}
              >
                {!isCurrent && (
                  <ActionButton action={{ label: 'End session', run: () => endOne.mutateAsync({ id }) }} />
                )}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
