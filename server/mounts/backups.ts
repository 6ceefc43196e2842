import { backupsRouter } from '../features/backups/router.ts';
import { downloadBackup } from '../features/backups/routes.ts';
import type { Mount } from './mount.ts';

export const backupsMount = {
  procedures: { backups: backupsRouter },
  routes: [downloadBackup],
  handlers: [],
} satisfies Mount;
