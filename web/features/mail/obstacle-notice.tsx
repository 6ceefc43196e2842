import type { ReactNode } from 'react';
import { isAdmin } from '#shared/permissions.ts';
import { trpc } from '#web/app/trpc.ts';
import { useIsDemo, useViewer } from '#web/app/viewer.ts';
import { Notice } from '#web/ui/notice.tsx';
import { TextLink } from '#web/ui/text-link.tsx';

/** Why mail cannot go out. In the demo there is nothing to put right, so it is no warning. */
export function ObstacleNotice({ children }: { children: ReactNode }): ReactNode {
  const setUp = trpc.mail.setUp.useQuery(undefined, { enabled: isAdmin(useViewer()) }).data;
  if (useIsDemo())
    return <Notice tone="info">In the demo you can prepare these emails, and none goes out.</Notice>;
  return (
    <Notice tone="warning">
      <span>{children}</span>{' '}
      {setUp?.isConfigured === false && (
        <TextLink to="/tools-settings?tab=settings&subtab=mail">Set up mail</TextLink>
      )}
    </Notice>
  );
}
