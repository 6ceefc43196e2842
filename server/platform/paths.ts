import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

// This file runs both from the source tree and from a bundle, at different depths.
function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error('Lakbay’s package.json was not found.');
  return findPackageRoot(dirname(folder));
}

export const PACKAGE_ROOT = findPackageRoot(import.meta.dirname);
