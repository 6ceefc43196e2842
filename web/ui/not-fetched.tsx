import { Button } from '@chakra-ui/react';
import { CloudAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { isReachable } from './connection.ts';
import { UNREACHABLE } from './refusal.ts';
import { EmptyState } from './states.tsx';
import { toast } from './toast.ts';

const STILL_UNREACHABLE = 'Lakbay still cannot be reached. Check your connection and try again.';

function NotOpened({ onClose }: { onClose: () => void }): ReactNode {
  useEffect(() => {
    // A toast cannot be raised while React is committing.
    const timer = setTimeout(() => {
      toast.problem(
        'That did not open',
        'Lakbay could not be reached. Once your connection is back, reload the page.',
      );
      onClose();
    });
    return () => clearTimeout(timer);
  }, [onClose]);
  return null;
}

function NotLoaded(): ReactNode {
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

/**
 * Stands in for a part whose code did not arrive. Browsers remember a failed import, so only a reload fetches it.
 * A part that can be closed lies over the page, and has no place of its own in which to say so.
 */
export function NotFetched(props: object): ReactNode {
  const { onClose } = props as { onClose?: () => void };
  return onClose ? <NotOpened onClose={onClose} /> : <NotLoaded />;
}
