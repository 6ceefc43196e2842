import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Config } from './config.ts';
import { type Db, takeLock } from './db/client.ts';
import { messageOf, StartupError } from './errors.ts';
import { newToken } from './tokens.ts';
import { createVault, type Vault } from './vault.ts';

export interface Installation {
  id: string;
  vault: Vault;
}

function makeKeyFile(file: string): string {
  const key = newToken();
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, `${key}\n`, { mode: 0o600, flag: 'wx', flush: true });
  } catch (error) {
    throw new StartupError(`The encryption key cannot be saved in DATA_DIR (${messageOf(error)}).`);
  }
  return key;
}

const keyFileOf = (config: Config): string => join(config.DATA_DIR, 'secret.key');

function findKey(config: Config): string | undefined {
  const file = keyFileOf(config);
  return config.SECRET_KEY ?? (existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined);
}

/** Refuses a missing key, and any other than the one that this database or backup was made with. */
export function vaultMatching(config: Config, fingerprint: string, thing: 'database' | 'backup'): Vault {
  const file = keyFileOf(config);
  const secret = findKey(config);
  if (secret === undefined) {
    throw new StartupError(`This ${thing}’s encryption key is missing: set SECRET_KEY, or put back ${file}.`);
  }
  const vault = createVault(secret);
  if (vault.fingerprint !== fingerprint) {
    const source = config.SECRET_KEY ? 'SECRET_KEY' : file;
    throw new StartupError(
      `The encryption key in ${source} is different from the one that this ${thing} was made with.`,
    );
  }
  return vault;
}

/** Finds the encryption key, and makes it on the very first start. */
export async function openInstallation(db: Db, config: Config): Promise<Installation> {
  await takeLock(db, 'installation');
  const known = await db.installation.findFirst();
  if (known) return { id: known.id, vault: vaultMatching(config, known.keyFingerprint, 'database') };

  const vault = createVault(findKey(config) ?? makeKeyFile(keyFileOf(config)));
  const { id } = await db.installation.create({
    data: { id: randomUUID(), keyFingerprint: vault.fingerprint },
  });
  return { id, vault };
}
