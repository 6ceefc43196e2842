import { runImportJob, undoImportJob, unfinishedImports } from '#server/features/imports/jobs.ts';
import { runImport } from '#server/features/imports/run-import.ts';
import { runUndo } from '#server/features/imports/undo-import.ts';
import { defineJob } from '../job.ts';

export const importClients = defineJob({
  type: runImportJob,
  run: ({ ctx }, { importId }) => runImport(ctx, importId),
  due: (ctx) => unfinishedImports(ctx, 'running'),
});

export const undoImportedClients = defineJob({
  type: undoImportJob,
  run: ({ ctx }, { importId }) => runUndo(ctx, importId),
  due: (ctx) => unfinishedImports(ctx, 'undoing'),
});
