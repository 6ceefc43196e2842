import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS, HOUR_MS, manilaDay } from '#shared/days.ts';
import { BACKUP_KINDS, type BackupKind } from '#shared/features/backups.ts';
import { codeOf } from '../errors.ts';

const NAME = /^lakbay-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([a-z]+)-([\da-f]{8})(-incomplete)?\.tar\.gz$/;
const UNFINISHED = /^lakbay-.+\.tar\.gz\.[\w-]+\.part$/;

const KEEP_NEWEST: Record<BackupKind, number> = { nightly: 14, manual: 5, upgrade: 3 };
const KEEP_MONTHS = 6;
const KEEP_UPGRADE_DAYS = 30;

/** An archive in BACKUP_DIR. Its name says all this, so the folder needs no index that could go stale. */
export interface ShelvedBackup {
  name: string;
  kind: BackupKind;
  madeAt: Date;
  bytes: number;
  /** False for those of another installation, or from before a restore. */
  isOwn: boolean;
  /** False if stored files were missing or damaged when it was made. */
  isWhole: boolean;
}

export function backupName(installationId: string, kind: BackupKind, now: Date): string {
  const stamp = now.toISOString().slice(0, 19).replaceAll(':', '');
  return `lakbay-${stamp}Z-${kind}-${installationId.slice(0, 8)}.tar.gz`;
}

export const incompleteName = (name: string): string => name.replace('.tar.gz', '-incomplete.tar.gz');

function nullIfMissing(error: unknown): null {
  if (codeOf(error) === 'ENOENT') return null;
  throw error;
}

/** The newest first. */
export async function listShelf(folder: string, installationId: string): Promise<ShelvedBackup[]> {
  const backups: ShelvedBackup[] = [];
  for (const name of ((await readdir(folder).catch(nullIfMissing)) ?? []).sort().reverse()) {
    const [, hour, minute, second, word, owner = '', incomplete] = NAME.exec(name) ?? [];
    const kind = BACKUP_KINDS.find((known) => known === word);
    const madeAt = new Date(`${hour}:${minute}:${second}Z`);
    if (!kind || Number.isNaN(madeAt.getTime())) continue;
    const file = await stat(join(folder, name)).catch(nullIfMissing);
    const isOwn = installationId.startsWith(owner);
    if (file?.isFile()) backups.push({ name, kind, madeAt, bytes: file.size, isOwn, isWhole: !incomplete });
  }
  return backups;
}

/** Of backups that stand newest first, the earliest of each period. */
function firstOfEach(backups: ShelvedBackup[], periodOf: (day: string) => string): ShelvedBackup[] {
  return [...new Map(backups.map((backup) => [periodOf(manilaDay(backup.madeAt)), backup])).values()];
}

/** Deletes this installation's backups that are past keeping. Call it only after a new one has been verified. */
export async function pruneShelf(folder: string, installationId: string, now: Date): Promise<void> {
  // Those that a wrong clock dated in the future would otherwise always count as the newest.
  const own = (await listShelf(folder, installationId)).filter(({ isOwn, madeAt }) => isOwn && madeAt <= now);
  const ofKind = (wanted: BackupKind): ShelvedBackup[] => own.filter(({ kind }) => kind === wanted);
  const kept = new Set([
    // It may hold the only copy of files that the later ones lack.
    own.find(({ isWhole }) => isWhole),
    ...BACKUP_KINDS.flatMap((kind) => ofKind(kind).slice(0, KEEP_NEWEST[kind])),
    ...firstOfEach(ofKind('nightly'), (day) => day.slice(0, 7)).slice(0, KEEP_MONTHS),
    // An upgrade that fails at every start must not push out the backup that the last release can restore.
    ...firstOfEach(ofKind('upgrade'), (day) => day).filter(
      ({ madeAt }) => now.getTime() - madeAt.getTime() < KEEP_UPGRADE_DAYS * DAY_MS,
    ),
  ]);
  for (const backup of own) if (!kept.has(backup)) await rm(join(folder, backup.name), { force: true });
}

/** Deletes what a killed process left half-written. */
export async function clearUnfinished(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  for (const name of names.filter((name) => UNFINISHED.test(name))) {
    const file = await stat(join(folder, name)).catch(nullIfMissing);
    if (file && Date.now() - file.mtimeMs > HOUR_MS) await rm(join(folder, name), { force: true });
  }
}
