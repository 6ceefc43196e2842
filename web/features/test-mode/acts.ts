import { plural } from '#shared/text.ts';
import { queryClient, type RouterOutputs, trpcClient } from '#web/app/trpc.ts';
import { confirm } from '#web/ui/confirm.tsx';
import { showsTestMode, SWITCHED_AT } from '#web/ui/shown-mode.ts';
import { toast } from '#web/ui/toast.ts';
import { confirmDiscard, unsavedForms } from '#web/ui/unsaved-work.tsx';

const RECORD_ID = /[\da-f]{8}-[\da-f]{4}-/;

/** Such as "2 quotes and 1 trip". Empty when there is nothing. */
export function describeCounts(counts: RouterOutputs['testMode']['counts']): string {
  const parts = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => plural(count, noun.slice(0, -1)));
  return new Intl.ListFormat('en-GB').format(parts);
}

const isOnARecord = (): boolean => RECORD_ID.test(location.pathname + location.search);

/** A full page load leaves nothing of the other mode on screen. A record's page may not exist there. */
export function loadAfresh(): void {
  unsavedForms.clear();
  if (isOnARecord()) location.assign('/');
  else location.reload();
}

export async function mayLeave(): Promise<boolean> {
  return unsavedForms.size === 0 || confirmDiscard();
}

/** Going back to the mode that this page shows keeps it as it is, with whatever was typed. */
export async function switchMode(on: boolean): Promise<void> {
  const isGoingBack = on === showsTestMode();
  if (!isGoingBack && !(await mayLeave())) return;
  await trpcClient.testMode.set.mutate({ on });
  localStorage.setItem(SWITCHED_AT, String(Date.now()));
  if (isGoingBack) await queryClient.invalidateQueries();
  else loadAfresh();
}

export async function clearTestData(goHome: () => unknown): Promise<void> {
  const held = describeCounts(await trpcClient.testMode.counts.query());
  if (!held) return toast.success('You have no test data');
  const isCleared = await confirm({
    title: 'Clear your test data?',
    message: `This deletes ${held} made in test mode, with their tasks, documents and notes, for good. Real records stay as they are.`,
    confirmLabel: 'Clear test data',
    danger: true,
    run: () => trpcClient.testMode.clear.mutate(),
  });
  if (!isCleared) return;
  toast.success('Test data cleared');
  if (showsTestMode() && isOnARecord()) await goHome();
  await queryClient.invalidateQueries();
}
