import { Flex } from '@chakra-ui/react';
import { Flame, Snowflake, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { StatusBadge } from '#web/ui/status-badge.tsx';

export type Client = RouterOutputs['clients']['get'];

export const KIND_LABELS = { person: 'Person', company: 'Company' } satisfies Record<Client['kind'], string>;
export const STATUS_LABELS = { lead: 'Lead', active: 'Active', inactive: 'Inactive' } satisfies Record<
  Client['status'],
  string
>;
export const HOTNESS_LABELS = { hot: 'Hot', warm: 'Warm', cold: 'Cold' } satisfies Record<
  Client['hotness'],
  string
>;

export const CONSENT_LABELS = {
  not_asked: 'Not asked',
  opted_in: 'Opted in',
  opted_out: 'Opted out',
} satisfies Record<Client['marketingConsent'], string>;

const STATUS_TONES = { lead: 'info', active: 'success', inactive: 'neutral' } as const;
const HOTNESS_MARKS = {
  hot: { Icon: Flame, color: 'red.fg' },
  warm: { Icon: Sun, color: 'sun.solid' },
  cold: { Icon: Snowflake, color: 'blue.fg' },
};

export function ClientStatus({ status }: Pick<Client, 'status'>): ReactNode {
  return <StatusBadge tone={STATUS_TONES[status]}>{STATUS_LABELS[status]}</StatusBadge>;
}

export function Hotness({ hotness }: Pick<Client, 'hotness'>): ReactNode {
  const { Icon, color } = HOTNESS_MARKS[hotness];
  return (
    <Flex as="span" align="center" gap="1.5" css={{ '& svg': { color } }}>
      <Icon size={14} />
      {HOTNESS_LABELS[hotness]}
    </Flex>
  );
}
