import { FlaskConical } from 'lucide-react';
import type { EmailWording } from '#shared/features/email-templates.ts';
import { trpc } from '#web/app/trpc.ts';
import { useIsDemo } from '#web/app/viewer.ts';
import type { Action, Maybe } from '#web/ui/action.tsx';
import { toast } from '#web/ui/toast.ts';

export function useTestSend({ subject, body, isHtml }: EmailWording): Maybe<Action> {
  const sendTest = trpc.campaigns.sendTest.useMutation();
  if (useIsDemo()) return null;
  return {
    label: 'Send me a test',
    icon: FlaskConical,
    run: async () =>
      toast.success(`A test is on its way to ${(await sendTest.mutateAsync({ subject, body, isHtml })).to}`),
  };
}
