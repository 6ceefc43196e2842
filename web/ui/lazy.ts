import { type ComponentType, lazy } from 'react';
import { NotFetched } from './not-fetched.tsx';

/** How Chromium, Firefox, Safari and Vite say that a file did not arrive. Any other error is a fault in the code. */
const NOT_FETCHED = /dynamically imported module|Importing a module script failed|Unable to preload/;

/**
 * `lazily(async () => (await import('./page.tsx')).Page)`: React's `lazy` for a named export. A part that cannot be
 * fetched gives way to `Instead`, and the rest of the screen stays, with whatever was typed in it.
 */
export function lazily<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Instead: ComponentType<NoInfer<Props>> = NotFetched,
): ComponentType<Props> {
  const orInstead = (error: unknown): ComponentType<Props> => {
    if (error instanceof Error && NOT_FETCHED.test(error.message)) return Instead;
    throw error;
  };
  return lazy(async () => ({ default: await load().catch(orInstead) })) as ComponentType<Props>;
}
