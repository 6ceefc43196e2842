import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { BACKUPS_PAGE } from '#shared/features/backups.ts';
import { isAdmin } from '#shared/permissions.ts';
import { useSession, useViewer } from '#web/app/viewer.ts';
import { Notice } from '#web/ui/notice.tsx';
import { TextLink } from '#web/ui/text-link.tsx';

/** Everyone is told, since anyone could take a number that the old system had already given out. */
export function RestoredBanner(): ReactNode {
  const viewer = useViewer();
  if (useSession().data?.pausedFor !== 'restored') return null;
  return (
    <Box mb="4">
      <Notice tone="warning">
        <strong>Lakbay was restored from a backup, and sending is paused.</strong>{' '}
        {isAdmin(viewer) ? (
          <TextLink to={BACKUPS_PAGE}>Check the numbers and resume</TextLink>
        ) : (
          'Wait for an admin before you make a quote, an invoice or a payment.'
        )}
      </Notice>
    </Box>
  );
}
