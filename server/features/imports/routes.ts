import * as z from 'zod';
import { IMPORT_UPLOAD_PATH, importKind, rejectedRowsPath } from '#shared/features/imports.ts';
import { byId, requiredText } from '#shared/fields.ts';
import { MAX_TABLE_BYTES } from '#shared/files.ts';
import { invalidField } from '#server/platform/errors.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { rejectedRowsFile } from './rejected-rows.ts';
import { uploadImport } from './upload-import.ts';

const importer = guards.needs('crm:create', 'operations:create', 'finance:create');
const uploadQuery = z.object({ name: requiredText(255), kind: importKind.optional() });

export const importRoutes = [
  guardedRoute(
    importer,
    { method: 'POST', url: IMPORT_UPLOAD_PATH, maxBytes: MAX_TABLE_BYTES },
    (ctx, request) => {
      const { name, kind } = uploadQuery.parse(request.query);
      const { body = Buffer.alloc(0) } = request;
      if (!Buffer.isBuffer(body)) throw invalidField('file', 'Send it as application/octet-stream');
      return uploadImport(ctx, name, body, kind);
    },
  ),

  guardedRoute(importer, { method: 'GET', url: rejectedRowsPath(':id') }, async (ctx, request, reply) => {
    const { name, contentType, bytes } = await rejectedRowsFile(ctx, byId.parse(request.params).id);
    return reply
      .type(contentType)
      .header('content-disposition', `attachment; filename="${name}"`)
      .send(bytes);
  }),
];
