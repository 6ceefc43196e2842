import { CalendarPlus, FileDown, Link2, Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { tripIcsPath } from '#shared/features/trips.ts';
import { pdfPath } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { offerClientLink } from '#web/features/client-links/offer-client-link.tsx';
import { revokeLinksAction, SharingSection } from '#web/features/client-links/sharing-section.tsx';
import { Composer } from '#web/features/composer/composer.tsx';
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

  const revokeLinks = revokeLinksAction(
    number,
    'The itinerary page closes for everyone who has a link.',
    () => revoke.mutateAsync({ id }),
  );

  const pdfAction = { label: 'PDF', icon: FileDown, href: pdfPath('trips', id) };
  const linkAction = sharing?.mayLink && { label: 'Copy link', icon: Link2, run: copyLink };
  const mayEmail = sharing && !isTest && status !== 'cancelled' && can('emails:create');
  const actions = [
    pdfAction,
    { label: 'Calendar file', icon: CalendarPlus, href: tripIcsPath(id) },
    mayEmail && { label: 'Email', icon: Mail, run: () => setEmailing(true) },
    linkAction,
    sharing?.isShared && revokeLinks,
  ];

  return (
    <SharingSection title="Itinerary for the client" actions={actions}>
      {isEmailing && (
        <Composer
          start={{ document: { kind: 'trip', id } }}
          title="Email the itinerary"
          byHand={[pdfAction, linkAction]}
          onClose={() => setEmailing(false)}
        />
      )}
    </SharingSection>
  );
}
