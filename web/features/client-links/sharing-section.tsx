import { Flex } from '@chakra-ui/react';
import { Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Action, ActionButton, type Maybe, present } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Section } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toast.ts';

export function revokeLinksAction(number: string, effect: string, revoke: () => Promise<unknown>): Action {
  async function askToRevoke(): Promise<void> {
    const revoked = await confirm({
      title: `Revoke the links to ${number}?`,
      message: `${effect} You can make a new one afterwards.`,
      confirmLabel: 'Revoke links',
      danger: true,
      run: revoke,
    });
    if (revoked) toast.success('Links revoked');
  }
  return { label: 'Revoke links', icon: Link2Off, run: askToRevoke };
}

interface Props {
  title: string;
  actions: Maybe<Action>[];
  children: ReactNode;
}

/** The ways in which a record reaches its client. */
export function SharingSection({ title, actions, children }: Props): ReactNode {
  return (
    <Section title={title}>
      <Flex gap="2" wrap="wrap">
        {present(actions).map((action) => (
          <ActionButton key={action.label} action={action} size="xs" />
        ))}
      </Flex>
      {children}
    </Section>
  );
}
