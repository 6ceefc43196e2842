import { Flex } from '@chakra-ui/react';
import { CalendarPlus, FileDown, Link2, Link2Off, Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { tripIcsPath } from '#shared/features/trips.ts';
import { pdfPath } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { offerClientLink } from '#web/features/client-links/offer-client-link.tsx';
import { Composer } from '#web/features/composer/composer.tsx';
import { type Action, ActionButton, present } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Section } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toast.ts';
import type { Trip } from './trip-labels.ts';

export function TripSharing({ trip: { id, number, status, isTest } }: { trip: Trip }): ReactNode {
  const can = useCan();
  const { data: sharing } = trpc.trips.sharing.useQuery({ id }, { enabled: can('operations:edit') });
  const make = trpc.trips.makeLink.useMutation();
  const revoke = trpc.trips.revokeLinks.useMutation();
  const [isEmailing, setEmailing] = useState(false);

  async function copyLink(): Promise<void> {
    const { url } = await make.mutateAsync({ id });
    const advice = 'Anyone who has it can read the latest plan, with its references but without staff notes.';
    await offerClientLink(`Link to ${number}`, advice, url);
  }

  async function askToRevoke(): Promise<void> {
    const revoked = await confirm({
      title: `Revoke the links to ${number}?`,
      message: 'The itinerary page closes for everyone who has a link. You can make a new one afterwards.',
      confirmLabel: 'Revoke links',
      danger: true,
      run: () => revoke.mutateAsync({ id }),
    });
    if (revoked) toast.success('Links revoked');
  }

  const pdfAction = { label: 'PDF', icon: FileDown, href: pdfPath('trips', id) };
  const linkAction = sharing?.mayLink && { label: 'Copy link', icon: Link2, run: copyLink };
  const mayEmail = sharing && !isTest && status !== 'cancelled' && can('emails:create');
  const actions = present<Action>([
    pdfAction,
    { label: 'Calendar file', icon: CalendarPlus, href: tripIcsPath(id) },
    mayEmail && { label: 'Email', icon: Mail, run: () => setEmailing(true) },
    linkAction,
    sharing?.isShared && { label: 'Revoke links', icon: Link2Off, run: askToRevoke },
  ]);

  return (
    <Section title="Itinerary for the client">
      <Flex gap="2" wrap="wrap">
        {actions.map((action) => (
          <ActionButton key={action.label} action={action} size="xs" />
        ))}
      </Flex>
      {isEmailing && (
        <Composer
          start={{ document: { kind: 'trip', id } }}
          title="Email the itinerary"
          byHand={[pdfAction, linkAction]}
          onClose={() => setEmailing(false)}
        />
      )}
    </Section>
  );
}
