import { describeDevice } from '#shared/devices.ts';
import type { SubscribeInput } from '#shared/features/channels.ts';

/** False on plain HTTP, and on an iPhone until Lakbay is opened from the Home Screen. */
export function canPush(): boolean {
  return 'serviceWorker' in navigator && 'PushManager' in window;
}

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** How the server knows this browser's subscription. Blank when it has none. */
export async function endpointHashHere(): Promise<string> {
  const subscription = canPush() && (await currentSubscription());
  if (!subscription) return '';
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(subscription.endpoint));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The subscription, or a sentence that says why there is none. */
export async function subscribeHere(pushKey: string): Promise<SubscribeInput | string> {
  if ((await Notification.requestPermission()) !== 'granted')
    return 'This browser blocks notifications from Lakbay. Allow them in its site settings, and try again.';
  try {
    await navigator.serviceWorker.register('/push-worker.js');
    // An earlier one may be bound to keys that the agency no longer has.
    await (await currentSubscription())?.unsubscribe();
    const { pushManager } = await navigator.serviceWorker.ready;
    const subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: pushKey,
    });
    const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
    return {
      endpoint: subscription.endpoint,
      keys: { p256dh, auth },
      label: describeDevice(navigator.userAgent),
    };
  } catch {
    return 'This browser could not reach its push service. A private window cannot use one.';
  }
}
