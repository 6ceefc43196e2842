import { join } from 'node:path';

/** An archive that a release made, from `fillAgency`. Every later release must restore it, so it is never made again. */
export const FIRST_RELEASE = {
  file: join(import.meta.dirname, '0.1.0.tar.gz'),
  key: 'a key for tests, which protects nothing',
  admin: { email: 'owner@example.com', password: 'correct horse battery' },
};

/** The same agency from before the tallies, so that a restore which must migrate is tested too. */
export const OLDER_SCHEMA_FILE = join(import.meta.dirname, 'older-schema.tar.gz');
