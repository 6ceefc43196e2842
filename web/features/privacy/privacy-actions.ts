import { Download, Eraser } from 'lucide-react';
import { clientDataPath, erasurePath, mayDownloadClientData } from '#shared/features/privacy.ts';
import { type Access, isAdmin } from '#shared/permissions.ts';
import type { Action, Maybe } from '#web/ui/action.tsx';

export function privacyActions(viewer: Access, clientId: string): Maybe<Action>[] {
  return [
    mayDownloadClientData(viewer) && {
      label: 'Download their data',
      icon: Download,
      href: clientDataPath(clientId),
    },
    isAdmin(viewer) && { label: 'Erase', icon: Eraser, danger: true, to: erasurePath('client', clientId) },
  ];
}
