import { Badge, Link, Wrap } from '@chakra-ui/react';
import { formatDay, manilaDay } from '#shared/days.ts';
import { type Client, formatPhone, Hotness, KIND_LABELS } from '#web/features/clients/client-labels.tsx';
import type { Maybe } from '#web/ui/action.tsx';
import type { Fact } from '#web/ui/record/facts.tsx';

export function clientFacts(client: Client): Maybe<Fact>[] {
  const { email, phone, birthday, tags } = client;
  // A phone that could not be read as one number is kept as typed, and cannot be dialled.
  const dialable = phone && /^\+\d+$/.test(phone);

  return [
    {
      label: 'Email',
      value: email && (
        <Link display="inline" href={`mailto:${email}`}>
          {email}
        </Link>
      ),
    },
    { label: 'Phone', value: dialable ? <Link href={`tel:${phone}`}>{formatPhone(phone)}</Link> : phone },
    { label: 'Company', value: client.company },
    { label: 'Birthday', value: birthday && formatDay(birthday) },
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
    { label: 'Type', value: KIND_LABELS[client.kind] },
    { label: 'Owner', value: client.owner?.name },
    { label: 'Added', value: formatDay(manilaDay(client.createdAt)) },
  ];
}
