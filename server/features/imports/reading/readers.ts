import type { ImportKind } from '#shared/features/imports.ts';
import { clientReader } from './read-clients.ts';
import type { Reader } from './read-file.ts';
import { serviceReader } from './read-services.ts';
import { supplierReader } from './read-suppliers.ts';

export const READERS: Record<ImportKind, Reader> = {
  clients: clientReader,
  services: serviceReader,
  suppliers: supplierReader,
};
