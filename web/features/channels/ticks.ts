/** A list of choices as a form's checkboxes. */
export function ticksOf<Key extends string>(
  all: readonly Key[],
  chosen: readonly Key[],
): Record<Key, boolean> {
  return Object.fromEntries(all.map((key) => [key, chosen.includes(key)])) as Record<Key, boolean>;
}

export function ticked<Key extends string>(ticks: Record<Key, boolean>): Key[] {
  return (Object.keys(ticks) as Key[]).filter((key) => ticks[key]);
}
