import { trpcClient } from '#web/app/trpc.ts';
import { toast } from '#web/ui/toast.ts';
import { confirmDiscard, unsavedForms } from '#web/ui/unsaved-work.tsx';

const JUST_SIGNED_OUT = 'just-signed-out';

export async function signOut(): Promise<void> {
  if (unsavedForms.size > 0 && !(await confirmDiscard())) return;
  await trpcClient.auth.signOut.mutate();
  unsavedForms.clear();
  sessionStorage.setItem(JUST_SIGNED_OUT, 'true');
  // A full page load leaves none of this person's data in memory for the next one.
  location.replace('/auth');
}

export function announceSignOut(): void {
  if (!sessionStorage.getItem(JUST_SIGNED_OUT)) return;
  sessionStorage.removeItem(JUST_SIGNED_OUT);
  queueMicrotask(() => toast.success('Signed Out', { description: 'You have been successfully signed out' }));
}
