import { FileDown, Link2, Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { pdfPath } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { offerClientLink } from '#web/features/client-links/offer-client-link.tsx';
import { revokeLinksAction, SharingSection } from '#web/features/client-links/sharing-section.tsx';
import { Composer } from '#web/features/composer/composer.tsx';
import type { Quote } from '#web/features/quotes/quote-labels.ts';
import { QuotePage } from '#web/features/quotes/quote-page.tsx';
import { type Action, present } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { showsTestMode } from '#web/ui/shown-mode.ts';

function QuoteSharing({ quote }: { quote: Quote }): ReactNode {
  const { id, number, client } = quote;
  const can = useCan();
  const { data: sharing } = trpc.quoteLinks.sharing.useQuery({ id }, { enabled: can('crm:edit') });
  const make = trpc.quoteLinks.make.useMutation();
  const revoke = trpc.quoteLinks.revoke.useMutation();
  const [isEmailing, setEmailing] = useState(false);

  async function copyLink(): Promise<void> {
    const question = {
      title: `Send ${number} by link?`,
      message: 'Once it has a link, it counts as sent and changes only as a new version.',
      confirmLabel: 'Make the link',
    };
    if (quote.status === 'draft' && !(await confirm(question))) return;
    const { url } = await make.mutateAsync({ id });
    const advice = `Paste it into your chat with ${client.name}. Anyone who has it can read and accept this quote.`;
    await offerClientLink(`Link to ${number}`, advice, url);
  }

  const revokeLinks = revokeLinksAction(number, 'Every link that was copied or emailed stops working.', () =>
    revoke.mutateAsync({ id }),
  );

  const mayEmail =
    !showsTestMode() &&
    can('crm:edit') &&
    can('emails:create') &&
    ['draft', 'pending', 'accepted'].includes(quote.status);
  const byHand = present<Action>([
    { label: 'PDF', icon: FileDown, href: pdfPath('quotes', id) },
    sharing?.mayShare && { label: 'Copy link', icon: Link2, run: copyLink },
  ]);
  const actions = [
    ...byHand,
    mayEmail && { label: 'Email', icon: Mail, run: () => setEmailing(true) },
    sharing?.isShared && revokeLinks,
  ];

  return (
    <SharingSection title="For the client" actions={actions}>
      {isEmailing && (
        <Composer
          start={{ document: { kind: 'quote', id } }}
          title={`Email ${number}`}
          description={
            quote.status === 'draft' && 'It then counts as sent, and changes only as a new version.'
          }
          byHand={byHand}
          onClose={() => setEmailing(false)}
        />
      )}
    </SharingSection>
  );
}

/** The quote's page, with what this later feature adds to it. */
export function SharedQuotePage(): ReactNode {
  return <QuotePage aside={(quote) => <QuoteSharing quote={quote} />} />;
}
