import { Button } from '@chakra-ui/react';
import { CloudAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isReachable } from './connection.ts';
import { UNREACHABLE } from './refusal.ts';
import { EmptyState } from './states.tsx';

const STILL_UNREACHABLE = 'Lakbay still cannot be reached. Check your connection and try again.';

/** Stands in for a part whose code did not arrive. Browsers remember a failed import, so only a reload fetches it. */
export function NotFetched(): ReactNode {
  const [state, setState] = useState<'failed' | 'trying' | 'failed again'>('failed');

  async function retry(): Promise<void> {
    setState('trying');
    // Reloading with no connection would swap the app for the browser's error page.
    const isBack = await isReachable();
    setState(isBack ? 'failed' : 'failed again');
    if (isBack) location.reload();
  }

  return (
    <div role="alert">
      <EmptyState
        icon={CloudAlert}
        title="This did not load"
        message={state === 'failed again' ? STILL_UNREACHABLE : UNREACHABLE}
      >
        <Button variant="outline" loading={state === 'trying'} onClick={() => void retry()}>
          Try again
        </Button>
      </EmptyState>
    </div>
  );
}
