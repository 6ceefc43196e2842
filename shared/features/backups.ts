import * as z from 'zod';

export const BACKUP_KINDS = ['nightly', 'manual', 'upgrade'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

export const BACKUPS_PAGE = '/admin?tab=backups';
export const backupPath = (name: string): string => `/files/backups/${name}`;

const MAX_COUNT = 9_999_999;

const counter = z.object({
  series: z.string().max(20),
  year: z.int().min(0).max(9999),
  value: z
    .int('Enter a whole number')
    .min(0, 'Enter a whole number')
    .max(MAX_COUNT, 'Enter only the last part of the number, such as 42'),
});

export const raiseCountersInput = z.object({ counters: z.array(counter).max(500) });
export type RaiseCountersInput = z.output<typeof raiseCountersInput>;

export const resumeInput = z.object({
  /** The old system went on working after the backup, and may have sent what was waiting in it. */
  holdWaiting: z.boolean(),
});
export type ResumeInput = z.output<typeof resumeInput>;
