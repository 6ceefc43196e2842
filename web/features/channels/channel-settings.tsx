import { Button, Flex, Stack } from '@chakra-ui/react';
import { BellRing, type LucideIcon, Mail, MessageSquareText, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { CHANNEL_LABELS, OUTSIDE_CHANNELS, type OutsideChannel } from '#shared/features/notifications.ts';
import { trpc } from '#web/app/trpc.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { ChannelCard } from './channel-card.tsx';
import { NoticeLog } from './notice-log.tsx';

const ICONS: Record<OutsideChannel, LucideIcon> = {
  email: Mail,
  telegram: Send,
  push: BellRing,
  sms: MessageSquareText,
};

export function ChannelSettings(): ReactNode {
  const [params] = useSearchParams();
  const query = trpc.channels.setUp.useQuery();
  const current = OUTSIDE_CHANNELS.find((channel) => channel === params.get('channel')) ?? 'email';

  return (
    <Stack gap="5">
      <Flex as="nav" aria-label="Channels" gap="1" wrap="wrap">
        {OUTSIDE_CHANNELS.map((channel) => {
          const Icon = ICONS[channel];
          return (
            <Button
              key={channel}
              asChild
              css={{ '& svg': { hideBelow: 'sm' } }}
              size="sm"
              colorPalette="gray"
              variant={channel === current ? 'subtle' : 'ghost'}
            >
              <Link
                to={`?tab=settings&subtab=notifications&channel=${channel}`}
                aria-current={channel === current && 'page'}
              >
                <Icon />
                {CHANNEL_LABELS[channel]}
              </Link>
            </Button>
          );
        })}
      </Flex>
      <Loaded query={query}>
        {(setUp) => <ChannelCard key={current} channel={current} setUp={setUp} />}
      </Loaded>
      <Section title="Delivery log">
        <NoticeLog key={current} channel={current} />
      </Section>
    </Stack>
  );
}
