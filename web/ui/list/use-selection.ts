import { useState } from 'react';

export interface Selection<Row> {
  rows: Row[];
  has: (row: Row) => boolean;
  toggle: (row: Row) => void;
  setAll: (selected: boolean) => void;
}

/** Only rows in view count as selected, so a bulk action never touches one that a filter has hidden. */
export function useSelection<Row extends { id: string }>(inView: Row[]): Selection<Row> {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const has = (row: Row): boolean => ids.has(row.id);

  function toggle(row: Row): void {
    const next = new Set(ids);
    if (!next.delete(row.id)) next.add(row.id);
    setIds(next);
  }

  return {
    rows: inView.filter(has),
    has,
    toggle,
    setAll: (selected) => setIds(new Set(selected ? inView.map((row) => row.id) : [])),
  };
}
