import { type RefCallback, useCallback, useState } from 'react';

const MIN_SHARED_WIDTH = 140;
const MIN_TABLE_WIDTH = 480;

interface Sized {
  width?: number;
  secondary?: boolean;
}

/** The columns that fit, dropping secondary ones from the right. Null when rows must be stacked instead. */
export function fitColumns<Column extends Sized>(columns: Column[], room: number): Column[] | null {
  const needed = columns.reduce((total, { width = MIN_SHARED_WIDTH }) => total + width, 0);
  if (room >= Math.max(needed, MIN_TABLE_WIDTH)) return columns;
  const last = columns.findLastIndex((column) => column.secondary);
  return last < 0 ? null : fitColumns(columns.toSpliced(last, 1), room);
}

export function useWidth(): [RefCallback<HTMLElement>, number] {
  const [width, setWidth] = useState(0);
  const ref = useCallback((element: HTMLElement) => {
    const measure = (): void => setWidth(element.clientWidth);
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}
