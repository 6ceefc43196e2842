import type { ReactNode } from 'react';
import { isAdmin } from '#shared/permissions.ts';
import { useViewer } from '#web/app/viewer.ts';
import { Notice } from '#web/ui/notice.tsx';
import { TextLink } from '#web/ui/text-link.tsx';

/** The children say what cannot be done meanwhile. */
export function NoMailNotice({ children }: { children: ReactNode }): ReactNode {
  return (
    <Notice tone="info">
      Mail is not set up, so {children}{' '}
      {isAdmin(useViewer()) ? (
        <TextLink to="/tools-settings?tab=settings&subtab=mail">Set up mail</TextLink>
      ) : (
        'An administrator can set it up under Settings, Mail.'
      )}
    </Notice>
  );
}
