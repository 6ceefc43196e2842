import { Flex } from '@chakra-ui/react';
import { FileDown, Link2, Link2Off, Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { pdfPath } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { offerClientLink } from '#web/features/client-links/offer-client-link.tsx';
import { Composer } from '#web/features/composer/composer.tsx';
import type { Quote } from '#web/features/quotes/quote-labels.ts';
import { QuotePage } from '#web/features/quotes/quote-page.tsx';
import { type Action, ActionButton, present } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Section } from '#web/ui/page.tsx';
import { showsTestMode } from '#web/ui/shown-mode.ts';
import { toast } from '#web/ui/toast.ts';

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

  async function askToRevoke(): Promise<void> {
    const revoked = await confirm({
      title: `Revoke the links to ${number}?`,
      message: 'Every link that was copied or emailed stops working. You can make a new one afterwards.',
      confirmLabel: 'Revoke links',
      danger: true,
      run: () => revoke.mutateAsync({ id }),
    });
    if (revoked) toast.success('Links revoked');
  }

  const mayEmail =
    !showsTestMode() &&
    can('crm:edit') &&
    can('emails:create') &&
    ['draft', 'pending', 'accepted'].includes(quote.status);
  const byHand = present<Action>([
    { label: 'PDF', icon: FileDown, href: pdfPath('quotes', id) },
    sharing?.mayShare && { label: 'Copy link', icon: Link2, run: copyLink },
  ]);
  const actions = present<Action>([
    ...byHand,
    mayEmail && { label: 'Email', icon: Mail, run: () => setEmailing(true) },
    sharing?.isShared && { label: 'Revoke links', icon: Link2Off, run: askToRevoke },
  ]);

  return (
    <Section title="For the client">
      <Flex gap="2" wrap="wrap">
        {actions.map((action) => (
          <ActionButton key={action.label} action={action} size="xs" />
        ))}
      </Flex>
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
    </Section>
  );
}

/** The quote's page, with what this later feature adds to it. */
export function SharedQuotePage(): ReactNode {
  return <QuotePage aside={(quote) => <QuoteSharing quote={quote} />} />;
}
