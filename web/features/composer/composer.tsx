import { type ReactNode, Suspense } from 'react';
import { lazily } from '#web/ui/lazy.ts';
import type { ComposerProps } from './composer-props.ts';

const Dialog = lazily(async () => (await import('./composer-dialog.tsx')).ComposerDialog);

/** The one place where email is written. It is open for as long as it is rendered. */
export function Composer(props: ComposerProps): ReactNode {
  return (
    <Suspense>
      <Dialog {...props} />
    </Suspense>
  );
}
