import { queryClient, type RouterOutputs } from '#web/app/trpc.ts';
import { toast } from '#web/ui/toast.ts';
import { forgetResult, onResult } from './popup-result.ts';

const fail = (why: string): void => toast.problem('Not connected to Google', why);

let stopListening: (() => void) | undefined;

/** Call it straight from a click, or the browser blocks the popup. The result becomes a toast. */
export async function connectInPopup(
  begin: () => Promise<RouterOutputs['google']['connectCalendar']>,
): Promise<void> {
  const popup = window.open('', '_blank', 'popup,width=520,height=680');
  if (!popup) return fail('The browser blocked Google’s window. Allow pop-ups for Lakbay, and try again.');
  const { url, origin } = await begin().catch((error: unknown) => {
    popup.close();
    throw error;
  });
  if (origin !== location.origin) {
    popup.close();
    return fail(`Google returns to ${origin}. Open Lakbay at that address to connect.`);
  }

  stopListening?.();
  forgetResult();
  stopListening = onResult(({ type, message }) => {
    stopListening?.();
    forgetResult();
    if (type === 'oauth_success') toast.success(message);
    else fail(message);
    void queryClient.invalidateQueries();
  });
  popup.location.href = url;
}
