import type { KeyboardEvent } from 'react';

const STEPS: Record<string, number> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };

/** Down from the search box enters the rows; arrows or J and K move, X selects, and Enter follows the link. */
export function handleRowKeys(event: KeyboardEvent<HTMLElement>): void {
  const { target, key, currentTarget: list } = event;
  if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;

  const links = [...list.querySelectorAll<HTMLElement>('[data-row-link]')];
  const position = links.indexOf(target);
  if (position < 0 && !(key === 'ArrowDown' && target.matches('[type=search]'))) return;

  if (key === 'x') target.closest('tr, li')?.querySelector('input')?.click();
  const step = STEPS[key];
  if (!step) return;
  event.preventDefault();
  const next =
    position + step < 0 ? list.querySelector<HTMLElement>('[type=search]') : links[position + step];
  next?.focus();
}
