import { Badge, Link, Text, Wrap } from '@chakra-ui/react';
import { formatDay, manilaDay } from '#shared/days.ts';
import { formatPhone, plural } from '#shared/text.ts';
import { type Client, CONSENT_LABELS, Hotness, KIND_LABELS } from '#web/features/clients/client-labels.tsx';
import type { Maybe } from '#web/ui/action.tsx';
import type { Fact } from '#web/ui/record/facts.tsx';

function billingFacts({
  billingName,
  billingAddress,
  billingEmail,
  tin,
  paymentTermsDays,
}: Client): Maybe<Fact>[] {
  const billTo = [billingName, billingAddress, billingEmail].filter(Boolean).join('\n');
  return [
    billTo && { label: 'Bill to', value: billTo },
    tin && { label: 'TIN', value: tin },
    paymentTermsDays !== null && {
      label: 'Terms',
      value: paymentTermsDays === 0 ? 'Due at once' : plural(paymentTermsDays, 'day'),
    },
  ];
}

export function clientFacts(client: Client): Maybe<Fact>[] {
  const { email, phone, birthday, tags, source, preferences, lastContactAt, consentChangedAt } = client;
  // A phone that could not be read as one number is kept as typed, and cannot be dialled.
  const dialable = phone && /^\+\d+$/.test(phone);

  return [
    {
      label: 'Email',
      value: email && (
        <Link display="inline" href={`mailto:${email}`}>
          {email.slice(0, email.indexOf('@'))}
          <wbr />
          {email.slice(email.indexOf('@'))}
        </Link>
      ),
    },
    { label: 'Phone', value: dialable ? <Link href={`tel:${phone}`}>{formatPhone(phone)}</Link> : phone },
    { label: 'Last contact', value: lastContactAt ? formatDay(manilaDay(lastContactAt)) : 'None yet' },
    client.company && { label: 'Company', value: client.company },
    (birthday || client.kind === 'person') && { label: 'Birthday', value: birthday && formatDay(birthday) },
    { label: 'Address', value: client.address },
    { label: 'Hotness', value: <Hotness hotness={client.hotness} /> },
    tags.length > 0 && {
      label: 'Tags',
      value: (
        <Wrap gap="1">
          {tags.map((tag) => (
            <Badge key={tag} whiteSpace="normal">
              {tag}
            </Badge>
          ))}
        </Wrap>
      ),
    },
    preferences && { label: 'Preferences', value: preferences },
    {
      label: 'Marketing',
      value: (
        <>
          {CONSENT_LABELS[client.marketingConsent]}
          {consentChangedAt && (
            <Text color="fg.muted" fontSize="xs">
              since {formatDay(manilaDay(consentChangedAt))}
            </Text>
          )}
        </>
      ),
    },
    ...billingFacts(client),
    source && { label: 'Source', value: source },
    { label: 'Type', value: KIND_LABELS[client.kind] },
    { label: 'Owner', value: client.owner?.name },
    { label: 'Added', value: formatDay(manilaDay(client.createdAt)) },
  ];
}
