// The browser's own `crypto.subtle` is missing on a plain http origin, such as an office network's.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, hexToBytes, managedNonce } from '@noble/ciphers/utils.js';
import { type Draft, liveDrafts, waitingDrafts } from '#web/ui/form/drafts.ts';
import { showsTestMode } from '#web/ui/shown-mode.ts';
import { trpcClient } from '../trpc.ts';

interface Stored {
  /** The key, which only the server can unwrap, and only for this user. */
  wrapped: string;
  sealed: string;
}

export interface DraftVault {
  /** Stores what is waiting, and what is in the forms right now. */
  keepAll: () => void;
}

/** Gives the forms what this user left in this tab. It stays stored, encrypted, until a form takes it back. */
export async function openDraftVault(userId: string): Promise<DraftVault> {
  // What was typed in one mode never comes back in the other.
  const slot = `${showsTestMode() ? 'test drafts' : 'drafts'} ${userId}`;
  const stored = JSON.parse(sessionStorage.getItem(slot) ?? 'null') as Stored | null;
  const { key, wrapped } = await trpcClient.auth.draftKey.mutate({ wrapped: stored?.wrapped });
  const cipher = managedNonce(xchacha20poly1305)(hexToBytes(key));

  function store(drafts: readonly Draft[]): void {
    if (drafts.length === 0) return sessionStorage.removeItem(slot);
    const sealed = bytesToHex(cipher.encrypt(new TextEncoder().encode(JSON.stringify(drafts))));
    sessionStorage.setItem(slot, JSON.stringify({ wrapped, sealed } satisfies Stored));
  }

  const plain =
    stored?.wrapped === wrapped && new TextDecoder().decode(cipher.decrypt(hexToBytes(stored.sealed)));
  waitingDrafts.subscribe(() => store(waitingDrafts.get()));
  waitingDrafts.set(plain ? (JSON.parse(plain) as Draft[]) : []);

  return {
    keepAll() {
      const live = [...liveDrafts].map((read) => read()).filter(({ typed }) => Object.keys(typed).length > 0);
      store([...waitingDrafts.get(), ...live]);
    },
  };
}
