import type { ReactNode } from 'react';
import { BASE_CURRENCY } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import type { AddRecordNoteInput } from '#shared/features/client-overview.ts';
import { linkTo } from '#shared/links.ts';
import type { Pricing } from '#shared/money.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Activity } from '#web/features/clients/activity.tsx';
import type { Maybe } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import type { Fact } from '#web/ui/record/facts.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import type { Quote } from './quote-labels.ts';

type RecordType = AddRecordNoteInput['record']['type'];

export function clientFact({ client }: Pick<Quote, 'client'>): Fact {
  return { label: 'Client', value: <TextLink to={linkTo.client(client.id)}>{client.name}</TextLink> };
}

export function neighbourFact(type: 'quote' | 'booking', record: Quote['booking']): Maybe<Fact> {
  const label = type === 'quote' ? 'Quote' : 'Booking';
  return record && { label, value: <TextLink to={linkTo[type](record.id)}>{record.number}</TextLink> };
}

export function rateFact({ currency, exchangeRate }: Pricing): Maybe<Fact> {
  return currency !== BASE_CURRENCY && { label: 'Rate', value: `₱${exchangeRate} per ${currency}` };
}

export function travelFacts({
  destination,
  startDate,
  endDate,
}: Pick<Quote, 'destination' | 'startDate' | 'endDate'>): Fact[] {
  return [
    { label: 'Destination', value: destination },
    { label: 'Departs', value: startDate && formatDay(startDate) },
    { label: 'Returns', value: endDate && formatDay(endDate) },
  ];
}

export function RecordActivity({
  type,
  record: { id, clientId },
}: {
  type: RecordType;
  record: { id: string; clientId: string };
}): ReactNode {
  const can = useCan();
  const addNote = trpc.clientOverview.addRecordNote.useMutation();
  const mayNote = can('crm:edit') || ((type === 'invoice' || type === 'payment') && can('finance:edit'));
  return (
    <Section title="Activity">
      <Activity
        clientId={clientId}
        recordId={id}
        onAddNote={mayNote && ((body) => addNote.mutateAsync({ record: { type, id }, body }))}
      />
    </Section>
  );
}
