import { Box, Span } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { BACKUPS_PAGE } from '#shared/features/backups.ts';
import { isAdmin } from '#shared/permissions.ts';
import { useSession, useViewer } from '#web/app/viewer.ts';
import { Notice } from '#web/ui/notice.tsx';
import { TextLink } from '#web/ui/text-link.tsx';

/** After a restore everyone is told, since anyone could take a number that the old system had already given out. */
export function PauseBanner(): ReactNode {
  const viewer = useViewer();
  const pausedFor = useSession().data?.pausedFor;
  if (!pausedFor) return null;
  return (
    <Box mb="4">
      {pausedFor === 'demo' ? (
        <Notice tone="info">
          This is the demo<Span hideBelow="md">. Everybody in it is invented</Span>, and nothing is ever sent.
        </Notice>
      ) : (
        <Notice tone="warning">
          <strong>Lakbay was restored from a backup, and sending is paused.</strong>{' '}
          {isAdmin(viewer) ? (
            <TextLink to={BACKUPS_PAGE}>Check the numbers and resume</TextLink>
          ) : (
            'Wait for an admin before you make a quote, an invoice or a payment.'
          )}
        </Notice>
      )}
    </Box>
  );
}
