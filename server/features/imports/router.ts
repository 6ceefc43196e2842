import { importRowsInput, importWithChoices, listImportsInput } from '#shared/features/imports.ts';
import { byId } from '#shared/fields.ts';
import { needs } from '#server/platform/trpc.ts';
import { previewImport } from './preview-import.ts';
import { getImport, listImportRows, listImports } from './queries.ts';
import { resumeImport, startImport } from './start-import.ts';
import { undoImport } from './undo-import.ts';
import { discardImport } from './upload-import.ts';

const importer = needs('crm:create', 'operations:create', 'finance:create');

export const importsRouter = {
  list: importer.input(listImportsInput.prefault({})).query(({ ctx, input }) => listImports(ctx, input)),
  get: importer
    .meta({ polling: true })
    .input(byId)
    .query(({ ctx, input }) => getImport(ctx, input.id)),
  preview: importer.input(importWithChoices).query(({ ctx, input }) => previewImport(ctx, input)),
  rows: importer.input(importRowsInput).query(({ ctx, input }) => listImportRows(ctx, input)),
  start: importer.input(importWithChoices).mutation(({ ctx, input }) => startImport(ctx, input)),
  resume: importer.input(byId).mutation(({ ctx, input }) => resumeImport(ctx, input.id)),
  discard: importer.input(byId).mutation(({ ctx, input }) => discardImport(ctx, input.id)),
  undo: importer.input(byId).mutation(({ ctx, input }) => undoImport(ctx, input.id)),
};
