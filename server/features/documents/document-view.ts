import type { Prisma } from '#server/platform/db/client.ts';
import type { Document } from '#server/platform/generated/client.ts';
import type { Instant } from '#shared/days.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';

export const DOCUMENT_ROW = {
  omit: { content: true },
  include: {
    client: CLIENT_REF,
    booking: { select: { id: true, number: true } },
    trip: { select: { id: true, number: true } },
    traveller: { select: { id: true, name: true } },
    file: { select: { size: true, sealed: true } },
  },
} as const;
export type DocumentRow = Prisma.DocumentGetPayload<typeof DOCUMENT_ROW>;

export interface DocumentView extends Pick<
  Document,
  'id' | 'title' | 'fileName' | 'type' | 'status' | 'format' | 'reading' | 'version'
> {
  client: ClientRef | null;
  booking: { id: string; number: string } | null;
  trip: { id: string; number: string } | null;
  traveller: { id: string; name: string } | null;
  size: number;
  isTest: boolean;
  trashed: boolean;
  createdAt: Instant;
}

export function documentView(row: DocumentRow): DocumentView {
  const { id, title, fileName, type, status, format, reading, version, client, booking, traveller } = row;
  return {
    id,
    title,
    fileName,
    type,
    status,
    format,
    reading,
    version,
    client,
    booking,
    trip: row.trip,
    traveller,
    size: row.file.size,
    isTest: row.testUserId !== null,
    trashed: row.trashedAt !== null,
    createdAt: row.createdAt.toISOString(),
  };
}
