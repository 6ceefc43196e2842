import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useCan } from '#web/app/viewer.ts';
import { Section } from '#web/ui/page.tsx';
import { ProfilePage } from '../accounts/profile-page.tsx';
import { FEED_PURPOSE, FEED_TITLE, FeedPanel } from './feed-panel.tsx';

export function ProfileWithFeed({ children }: { children?: ReactNode }): ReactNode {
  const can = useCan();
  return (
    <ProfilePage>
      {children}
      {can('operations:view') && (
        <Section title={FEED_TITLE}>
          <Stack px="4" py="3" gap="3" borderWidth="1px" borderRadius="l3">
            <Text color="fg.muted">{FEED_PURPOSE}</Text>
            <FeedPanel />
          </Stack>
        </Section>
      )}
    </ProfilePage>
  );
}
