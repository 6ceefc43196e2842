import type { KeyboardEvent } from 'react';

export interface LineActs {
  isLast: boolean;
  isBlank: boolean;
  /** Puts a blank line under this one, and goes to it. */
  addBelow: () => void;
  goToNext: () => void;
  move: (by: -1 | 1) => void;
}

/** For the row of a line's main fields. With `flows`, Enter moves on instead of submitting, and the last field adds a line. */
export function handleLineKey(event: KeyboardEvent<HTMLElement>, line: LineActs, flows: boolean): void {
  const { key, target, shiftKey, altKey } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.nativeEvent.isComposing) return;
  const fields = [...event.currentTarget.querySelectorAll('input')];
  const position = fields.findIndex((field) => field === target);
  const next = fields[position + 1];
  const inFlow = flows && position >= 0 && !shiftKey;

  if (altKey && (key === 'ArrowUp' || key === 'ArrowDown')) line.move(key === 'ArrowUp' ? -1 : 1);
  else if (key === 'Enter' && shiftKey) line.addBelow();
  else if (inFlow && key === 'Enter' && next) {
    next.focus();
    next.select();
  } else if (inFlow && !next && line.isLast && !line.isBlank && (key === 'Enter' || key === 'Tab'))
    line.addBelow();
  else if (inFlow && key === 'Enter') line.goToNext();
  else return;
  event.preventDefault();
}
