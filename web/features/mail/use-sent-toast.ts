import { useIsDemo } from '#web/app/viewer.ts';
import { toast } from '#web/ui/toast.ts';

/** Says what has become of an email that was just sent. In the demo none is on its way. */
export function useSentToast(): (title: string) => void {
  const isDemo = useIsDemo();
  return (title) =>
    isDemo
      ? toast.success('Kept under Emails, Scheduled', { description: 'The demo never sends anything.' })
      : toast.success(title);
}
