export const MAX_CALENDAR_BYTES = 5 * 1024 * 1024;
export const MAX_CALENDAR_SIZE = '5 MB';
export const MAX_FILE_EVENTS = 5000;

export const calendarFilePath = {
  preview: '/files/calendar/preview',
  import: '/files/calendar/import',
  export: '/files/calendar/export',
};

export const IMPORT_OUTCOMES = ['left_out', 'updated', 'added', 'unchanged'] as const;
export type ImportOutcome = (typeof IMPORT_OUTCOMES)[number];

/** One event of the file. A series is one row, with its changed dates. */
export interface ImportRow {
  outcome: ImportOutcome;
  title: string;
  /** Its first start, in Manila. Null when that could not be read. */
  when: string | null;
  /** Why it is left out, or what else is worth knowing. */
  note: string | null;
}

export interface ImportReport {
  counts: Record<ImportOutcome, number>;
  rows: ImportRow[];
}
