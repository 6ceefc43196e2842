import { AtSign, KeyRound, ShieldOff } from 'lucide-react';
import { trpc } from '#web/app/trpc.ts';
import { useViewer } from '#web/app/viewer.ts';
import { type Action, present } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { toast } from '#web/ui/toast.ts';
import { offerLink } from './copy-link.tsx';

interface Colleague {
  id: string;
  name: string;
  email: string;
}

/** What an admin can do for an active colleague's account. Their own is changed on the profile page. */
export function useAccountActions(): (user: Colleague) => Action[] {
  const viewer = useViewer();
  const isAdmin = viewer.roles.includes('admin');
  const withTwoStep = trpc.accounts.withTwoStep.useQuery(undefined, { enabled: isAdmin }).data;
  const makeResetLink = trpc.accounts.makeResetLink.useMutation();
  const setEmail = trpc.accounts.setEmail.useMutation();
  const turnOffTwoStep = trpc.accounts.turnOffTwoStep.useMutation();

  async function copyResetLink({ id, name }: Colleague): Promise<void> {
    const { url } = await makeResetLink.mutateAsync({ id });
    await offerLink(
      'Pass this reset link on',
      `Whoever opens it chooses the password of ${name}. It works once, for an hour.`,
      url,
    );
  }

  async function changeEmail({ id, name, email }: Colleague): Promise<void> {
    const changed = await confirm({
      title: `Change the email of ${name}`,
      message: `They will sign in with the new address at once, in place of ${email}.`,
      reasonLabel: 'New email',
      confirmLabel: 'Change email',
      run: (address) => setEmail.mutateAsync({ id, email: address }),
    });
    if (changed) toast.success('Email changed');
  }

  async function dropTwoStep({ id, name }: Colleague): Promise<void> {
    const dropped = await confirm({
      title: `Turn off two-step for ${name}?`,
      message:
        'They will be signed out everywhere, and their password alone will let them in. Be sure that it is they who asked.',
      confirmLabel: 'Turn off',
      danger: true,
      run: () => turnOffTwoStep.mutateAsync({ id }),
    });
    if (dropped) toast.success('Two-step sign-in is off');
  }

  return (user) =>
    !isAdmin || user.id === viewer.id
      ? []
      : present<Action>([
          { label: 'Copy a reset link', icon: KeyRound, run: () => copyResetLink(user) },
          { label: 'Change email', icon: AtSign, run: () => changeEmail(user) },
          withTwoStep?.includes(user.id) && {
            label: 'Turn off two-step',
            icon: ShieldOff,
            run: () => dropTwoStep(user),
          },
        ]);
}
