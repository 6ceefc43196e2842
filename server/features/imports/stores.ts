import type { ImportKind } from '#shared/features/imports.ts';
import { clientStore } from './store-clients.ts';
import { serviceStore } from './store-services.ts';
import { supplierStore } from './store-suppliers.ts';
import type { Store } from './store.ts';

export const STORES: Record<ImportKind, Store> = {
  clients: clientStore,
  services: serviceStore,
  suppliers: supplierStore,
};
