/** A row that holds something. Its number is the one that a spreadsheet shows beside it. */
export interface Row {
  number: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  rows: Row[];
}

export type TableFormat = 'csv' | 'xlsx';

/** 0 → `A`, 26 → `AA`. */
export function columnLetter(index: number): string {
  return (
    (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
  );
}

/** A spreadsheet's count of days, as `YYYY-MM-DD`. */
export function serialToDay(serial: number): string {
  // Spreadsheets count a 29 February 1900 that never was.
  const days = Math.floor(serial) + (serial < 60 ? 1 : 0);
  return new Date(Date.UTC(1899, 11, 30 + days)).toISOString().slice(0, 10);
}
