import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Document } from '#server/platform/generated/client.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { readStoredFile } from '#server/platform/storage/stored-files.ts';
import { id } from '#shared/fields.ts';
import { type Extracted, extractText } from './extract-text.ts';

const SWEEP_BATCH = 20;

export const indexDocumentJob = jobType('index-document', z.object({ documentId: id }));

/** Where the reading of a file starts. A passport's text is never read. */
export function unread({ type, format }: Pick<Document, 'type' | 'format'>): Extracted {
  if (type === 'passport') return { content: '', reading: 'withheld' };
  return { content: '', reading: format === 'pdf' || format === 'text' ? 'pending' : 'no_text' };
}

export async function unreadDocuments({ db }: Context): Promise<{ documentId: string }[]> {
  const rows = await db.document.findMany({
    where: { reading: 'pending' },
    select: { id: true },
    orderBy: { id: 'asc' },
    take: SWEEP_BATCH,
  });
  return rows.map((row) => ({ documentId: row.id }));
}

async function read(ctx: Context, fileId: string, isPdf: boolean): Promise<Extracted> {
  try {
    return await extractText((await readStoredFile(ctx, fileId)).bytes, isPdf);
  } catch (error) {
    if (error instanceof AppError && error.code === 'FILE_DAMAGED')
      return { content: '', reading: 'unreadable' };
    throw error;
  }
}

export async function indexDocument(ctx: Context, documentId: string): Promise<void> {
  const where = { id: documentId, reading: 'pending' } as const;
  const document = await ctx.db.document.findFirst({ where, select: { fileId: true, format: true } });
  if (!document) return;
  const data = await read(ctx, document.fileId, document.format === 'pdf');
  // One that became a passport scan meanwhile is no longer pending.
  await ctx.db.document.updateMany({ where, data });
}
