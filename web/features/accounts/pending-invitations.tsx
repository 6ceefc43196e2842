import { Ban, Link2, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import { displayName } from '#shared/text.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Section } from '#web/ui/page.tsx';
import { Row, Rows } from '#web/ui/rows.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { announceInvitation } from './copy-link.tsx';

type Invitation = RouterOutputs['invitations']['list']['items'][number];

function InvitationRow({ invitation, canMail }: { invitation: Invitation; canMail: boolean }): ReactNode {
  const { id, email, roles, expired, expiresAt } = invitation;
  const renew = trpc.invitations.renew.useMutation();
  const revoke = trpc.invitations.revoke.useMutation();
  const renewBy = (by: 'email' | 'link') => async (): Promise<void> =>
    announceInvitation(await renew.mutateAsync({ id, by }));
  const askToRevoke = (): Promise<boolean> =>
    confirm({
      title: 'Revoke this invitation?',
      message: `The link for ${email} stops working at once.`,
      confirmLabel: 'Revoke',
      danger: true,
      run: () => revoke.mutateAsync({ id }),
    });

  return (
    <Row
      title={email}
      badge={expired && <StatusBadge tone="warning">Expired</StatusBadge>}
      detail={`${roles.map(displayName).join(', ')} · ${expired ? 'expired' : 'expires'} ${formatInstant(expiresAt)}`}
    >
      <ActionMenu
        label={`Actions for ${email}`}
        variant="ghost"
        actions={[
          canMail && { label: 'Send again', icon: Send, run: renewBy('email') },
          { label: 'Copy a new link', icon: Link2, run: renewBy('link') },
          { label: 'Revoke', icon: Ban, danger: true, run: askToRevoke },
        ]}
      />
    </Row>
  );
}

/** For admins. It shows nothing while nobody is invited. */
export function PendingInvitations(): ReactNode {
  const invitations = trpc.invitations.list.useQuery();
  return (
    <Loaded query={invitations} skeleton={null}>
      {({ items, canMail }) =>
        items.length > 0 && (
          <Section title="Pending invitations">
            <Rows>
              {items.map((invitation) => (
                <InvitationRow key={invitation.email} invitation={invitation} canMail={canMail} />
              ))}
            </Rows>
          </Section>
        )
      }
    </Loaded>
  );
}
