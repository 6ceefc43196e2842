import { Flex, Stack } from '@chakra-ui/react';
import { FileDown, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, manilaDay } from '#shared/days.ts';
import { linkTo, pdfPath } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton, type Maybe, present } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Notice, ReadOnlyNotice } from '#web/ui/notice.tsx';
import type { Fact } from '#web/ui/record/facts.tsx';
import { RecordPage } from '#web/ui/record/record-page.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { QuoteBody } from './quote-body.tsx';
import type { Quote } from './quote-labels.ts';
import { clientFact, rateFact, travelFacts } from './record-parts.tsx';
import { Status } from './statuses.tsx';

/** Who travels, how long the offer stands, and the versions before it. */
export function offerFacts({ id, adults, children, validUntil, sentAt, earlier }: Quote): Maybe<Fact>[] {
  const party = present([
    Boolean(adults) && plural(adults ?? 0, 'adult'),
    Boolean(children) && plural(children ?? 0, 'child', 'children'),
  ]);
  return [
    party.length > 0 && { label: 'Travellers', value: party.join(', ') },
    sentAt && { label: 'Sent', value: formatDay(manilaDay(sentAt)) },
    { label: 'Valid until', value: validUntil && formatDay(validUntil) },
    earlier.length > 0 && {
      label: 'Earlier',
      value: (
        <Stack gap="1" align="start">
          {earlier.map(({ revision }) => (
            <TextLink key={revision} to={`${linkTo.quote(id)}?version=${revision}`}>
              Version {revision}
            </TextLink>
          ))}
        </Stack>
      ),
    },
  ];
}

export function DraftNotice({ quote: { id, number, revision } }: { quote: Quote }): ReactNode {
  const mayEdit = useCan()('crm:edit');
  const send = trpc.quotes.send.useMutation();
  const askToSend = (): Promise<boolean> =>
    confirm({
      title: `Mark ${number} as sent?`,
      message:
        'Do this when you give it to the client yourself. From then on it changes only as a new version.',
      confirmLabel: 'Mark as sent',
      run: () => send.mutateAsync({ id }),
    });
  return (
    <Notice tone="neutral">
      <Flex gap="3" align="start" justify="space-between" wrap="wrap">
        {revision > 1
          ? `Version ${revision} has not been sent, and earlier ones can no longer be accepted.`
          : 'This draft has not been sent to the client.'}
        {mayEdit && (
          <Flex my={{ md: '-1.5' }}>
            <ActionButton size="sm" action={{ label: 'Mark as sent', icon: Send, run: askToSend }} />
          </Flex>
        )}
      </Flex>
    </Notice>
  );
}

export function EarlierVersion({ quote }: { quote: Quote }): ReactNode {
  const { id, number, revision, latestRevision } = quote;
  return (
    <RecordPage
      back={{ to: linkTo.quote(id), label: number }}
      title={quote.title}
      subtitle={`Quote ${number}, version ${revision}`}
      status={<Status tone="neutral" label="Replaced" />}
      secondaryAction={{
        label: 'PDF',
        icon: FileDown,
        href: `${pdfPath('quotes', id)}?revision=${revision}`,
      }}
      primaryAction={{ label: `Open version ${latestRevision}`, to: linkTo.quote(id) }}
      notice={
        <ReadOnlyNotice>
          This is an earlier version, as it stood. It can no longer be accepted.
        </ReadOnlyNotice>
      }
      facts={[clientFact(quote), ...travelFacts(quote), ...offerFacts(quote), rateFact(quote)]}
    >
      <QuoteBody quote={quote} />
    </RecordPage>
  );
}
