import { Ban, BellRing, Copy, FileDown, Link2, Pencil, Send, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { offerClientLink } from '#web/features/client-links/offer-client-link.tsx';
import { Composer } from '#web/features/composer/composer.tsx';
import { type Action, present } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { showsTestMode } from '#web/ui/shown-mode.ts';
import { toast } from '#web/ui/toast.ts';

/** What this user can do with a contract now, the most fitting first. */
export function useContractActions(contract: RouterOutputs['contracts']['get']): {
  main: Action[];
  menu: Action[];
  dialog: ReactNode;
} {
  const { id, number, status, version, client } = contract;
  const can = useCan();
  const navigate = useNavigate();
  const [emailing, setEmailing] = useState<'contract' | 'contract_reminder'>();
  const send = trpc.contracts.send.useMutation();
  const withdraw = trpc.contracts.withdraw.useMutation();
  const trash = trpc.contracts.trash.useMutation();
  const restore = trpc.trash.restore.useMutation();

  const isDraft = status === 'draft';
  const isOut = can('crm:edit') && (status === 'sent' || status === 'viewed');
  const isReady = can('crm:edit') && isDraft && !contract.text.gaps;
  const hasLapsed = ['declined', 'expired', 'withdrawn'].includes(status);

  async function copyLink(): Promise<void> {
    const question = {
      title: `Make ${number} ready to sign?`,
      message: 'You get a link to pass on, and the text can no longer be changed.',
      confirmLabel: 'Make the link',
    };
    if (isDraft && !(await confirm(question))) return;
    const { signUrl } = await send.mutateAsync({ id, version, email: null });
    const advice = `Send it to ${client.name} and nobody else: whoever has it can sign.`;
    await offerClientLink('Signing link', advice, signUrl);
  }

  const askToWithdraw = (): Promise<boolean> =>
    confirm({
      title: `Withdraw ${number}?`,
      message: 'Every link to it stops working, and it can no longer be signed.',
      confirmLabel: 'Withdraw',
      danger: true,
      run: () => withdraw.mutateAsync({ id }),
    });

  async function moveToTrash(): Promise<void> {
    await trash.mutateAsync({ id });
    toast.success(`${number} moved to the trash`, {
      undo: () => restore.mutateAsync({ type: 'contract', id }),
    });
    await navigate('/contracts');
  }

  const emailAction =
    can('emails:create') &&
    !showsTestMode() &&
    (isReady
      ? { label: 'Send by email', icon: Send, run: () => setEmailing('contract') }
      : isOut && { label: 'Remind', icon: BellRing, run: () => setEmailing('contract_reminder') });
  const linkAction = (isReady || isOut) && { label: 'Copy signing link', icon: Link2, run: copyLink };
  const pdfAction = {
    label: status === 'signed' ? 'Download signed PDF' : 'Download PDF',
    icon: FileDown,
    href: `/pdf/contracts/${id}`,
  };
  const actions = present<Action>([
    contract.canEmail && emailAction,
    linkAction,
    isDraft && can('crm:edit') && { label: 'Edit', icon: Pencil, to: `${linkTo.contract(id)}/edit` },
    hasLapsed &&
      can('crm:create') && { label: 'Copy to a new contract', icon: Copy, to: `/contracts/new?copy=${id}` },
    pdfAction,
    !contract.canEmail && emailAction,
  ]);

  return {
    main: actions.slice(0, 2),
    menu: present<Action>([
      ...actions.slice(2),
      isOut && { label: 'Withdraw', icon: Ban, danger: true, run: askToWithdraw },
      isDraft &&
        can('crm:delete') && { label: 'Move to trash', icon: Trash2, danger: true, run: moveToTrash },
    ]),
    dialog: emailing && (
      <Composer
        start={{ document: { kind: emailing, id, version } }}
        title={isDraft ? `Send ${number} for signing` : `Remind them to sign ${number}`}
        description={
          isDraft ? 'Once it is sent, its text can no longer be changed.' : 'Earlier links keep working.'
        }
        byHand={[pdfAction, linkAction]}
        onClose={() => setEmailing(undefined)}
      />
    ),
  };
}
