import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { MINUTE_MS } from '#shared/days.ts';
import { IDLE_LIMIT_MS } from '#shared/features/users.ts';
import {
  type Farewell,
  leaveSession,
  onSignOutElsewhere,
  signOutEverywhere,
} from '#web/features/users/sign-out.ts';
import { readRefusal } from '#web/ui/refusal.ts';
import { trpcClient } from '../trpc.ts';
import { type DraftVault, openDraftVault } from './draft-vault.ts';
import { idleFor, watchIdleClock } from './idle-clock.ts';
import { IdleWarning } from './idle-warning.tsx';

const WARN_AHEAD_MS = MINUTE_MS;

interface Props {
  userId: string;
  /** The server no longer knows this browser as that user. */
  hasEnded: boolean;
}

/** Ends this tab's session when it runs out or is ended elsewhere, and keeps what was being typed. */
export function SessionWatch({ userId, hasEnded }: Props): ReactNode {
  const [secondsLeft, setSecondsLeft] = useState<number>();
  const vault = useRef<DraftVault>(undefined);
  const opening = useRef<Promise<unknown>>(undefined);
  const isLeaving = useRef(false);

  const leave = useEffectEvent((otherwise: Farewell): void => {
    if (isLeaving.current) return;
    isLeaving.current = true;
    try {
      vault.current?.keepAll();
    } finally {
      // Should the server be out of reach, its own clock ends the session.
      if (idleFor() >= IDLE_LIMIT_MS) leaveSession('idle', signOutEverywhere());
      else leaveSession(otherwise);
    }
  });

  useEffect(() => onSignOutElsewhere(() => leave('signed out')), []);

  useEffect(() => {
    async function touch(idleMs: number): Promise<void> {
      opening.current ??= openDraftVault(userId).then(
        (opened) => (vault.current = opened),
        () => (opening.current = undefined),
      );
      await trpcClient.auth.touch.mutate({ idleMs }).catch((error: unknown) => {
        if (readRefusal(error).reason !== 'SIGNED_OUT') throw error;
        leave('ended');
      });
    }
    return watchIdleClock({
      touch,
      onTick(remainingMs) {
        if (remainingMs <= 0) leave('idle');
        else setSecondsLeft(remainingMs <= WARN_AHEAD_MS ? Math.ceil(remainingMs / 1000) : undefined);
      },
    });
  }, [userId]);

  useEffect(() => {
    if (hasEnded) leave('ended');
  }, [hasEnded]);

  return <IdleWarning secondsLeft={secondsLeft} />;
}
