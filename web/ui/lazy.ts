import { type ComponentType, lazy } from 'react';

/** `lazily(async () => (await import('./page.tsx')).Page)`: React's `lazy` for a named export. */
export function lazily<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => ({ default: await load() })) as ComponentType<Props>;
}
