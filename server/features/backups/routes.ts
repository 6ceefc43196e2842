import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { inTransaction } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { backupPath } from '#shared/features/backups.ts';
import { shelvedBackups } from './last-backup.ts';

export const downloadBackup = guardedRoute(
  guards.admin,
  { method: 'GET', url: backupPath(':name') },
  async (ctx, request, reply) => {
    const asked = (request.params as { name: string }).name;
    const { name, bytes } = found(
      (await shelvedBackups(ctx)).find((backup) => backup.name === asked),
      'backup',
    );
    await inTransaction(ctx, (ctx) => recordEvent(ctx, 'backup.downloaded', { id: name }));
    return reply
      .type('application/gzip')
      .header('content-disposition', `attachment; filename="${name}"`)
      .header('content-length', bytes)
      .header('cache-control', 'no-store')
      .send(createReadStream(join(ctx.config.BACKUP_DIR, name)));
  },
);
