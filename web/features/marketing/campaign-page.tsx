import { Ban, CalendarX, Copy, Pause, Pencil, Play, RotateCw, Send, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { formatInstant } from '#shared/days.ts';
import { CAMPAIGNS_PATH, type CampaignStatus } from '#shared/features/marketing.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ObstacleNotice } from '#web/features/mail/obstacle-notice.tsx';
import type { Action, Maybe } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { EmailPreview } from '../email-templates/email-preview.tsx';
import { AudienceSummary } from './audience-summary.tsx';
import { CampaignResults } from './campaign-results.tsx';
import type { Limits } from './limits-dialog.tsx';
import { RecipientList } from './recipient-list.tsx';
import { SendDialog } from './send-dialog.tsx';
import { useTestSend } from './use-test-send.ts';
import { ANOTHER_LIST, type Campaign, showCount, StateBadge, useListNames } from './wording.tsx';

const POLL_MS: Partial<Record<CampaignStatus, number>> = { sending: 3000, scheduled: 30_000 };

function noticeFor({ status, problem, tally }: Campaign, limits: Limits | undefined): ReactNode {
  if (problem) return <Notice tone="warning">{problem}</Notice>;
  if (limits?.obstacle && status !== 'finished' && status !== 'cancelled')
    return <ObstacleNotice>{limits.obstacle}</ObstacleNotice>;
  if (status !== 'sending' || tally.waiting === 0 || limits?.leftToday !== 0) return null;
  return (
    <Notice tone="info">
      The daily cap of {plural(limits.dailyCap, 'email')} is reached. Sending goes on by itself within 24
      hours, and other mail is not held up.
    </Notice>
  );
}

function useActions(
  campaign: Campaign,
  send: Maybe<Action>,
): { primary: Maybe<Action>; menu: Maybe<Action>[] } {
  const { id, status, tally } = campaign;
  const can = useCan();
  const navigate = useNavigate();
  const unschedule = trpc.campaigns.unschedule.useMutation();
  const pause = trpc.campaigns.pause.useMutation();
  const resume = trpc.campaigns.resume.useMutation();
  const cancel = trpc.campaigns.cancel.useMutation();
  const retry = trpc.campaigns.retryFailed.useMutation();
  const remove = trpc.campaigns.delete.useMutation();
  const testSend = useTestSend(campaign);
  const mayEdit = can('marketing:edit');

  const next: Partial<Record<CampaignStatus, Maybe<Action>>> = {
    draft: send,
    scheduled: { label: 'Back to draft', icon: CalendarX, run: () => unschedule.mutateAsync({ id }) },
    sending: { label: 'Pause', icon: Pause, run: () => pause.mutateAsync({ id }) },
    paused: { label: 'Resume', icon: Play, run: () => resume.mutateAsync({ id }) },
  };
  const askToCancel = (): Promise<boolean> =>
    confirm({
      title: 'Cancel this campaign?',
      message: `${plural(tally.waiting, 'email')} will never be sent. To stop for a while, pause it instead.`,
      confirmLabel: 'Cancel campaign',
      danger: true,
      run: () => cancel.mutateAsync({ id }),
    });
  const askToDelete = (): Promise<boolean> =>
    confirm({
      title: 'Delete this draft?',
      message: 'Its words cannot be brought back.',
      confirmLabel: 'Delete',
      danger: true,
      run: async () => {
        await remove.mutateAsync({ id });
        await navigate(CAMPAIGNS_PATH);
      },
    });

  return {
    primary: mayEdit && next[status],
    menu: [
      mayEdit && testSend,
      mayEdit &&
        tally.failed > 0 &&
        status !== 'cancelled' && {
          label: 'Try the failed again',
          icon: RotateCw,
          run: () => retry.mutateAsync({ id }),
        },
      can('marketing:create') && {
        label: 'Copy to a new campaign',
        icon: Copy,
        to: `/campaigns/new?from=${id}`,
      },
      mayEdit &&
        (status === 'sending' || status === 'paused') && {
          label: 'Cancel campaign',
          icon: Ban,
          danger: true,
          run: askToCancel,
        },
      can('marketing:delete') &&
        status === 'draft' && { label: 'Delete', icon: Trash2, danger: true, run: askToDelete },
    ],
  };
}

function CampaignRecord({ campaign }: { campaign: Campaign }): ReactNode {
  const { id, status, list, tally, sendAt, startedAt, endedAt, subject, body, isHtml } = campaign;
  const can = useCan();
  const { data: limits } = trpc.campaigns.limits.useQuery();
  const [isSending, setSending] = useState(false);
  const names = useListNames();
  const { primary, menu } = useActions(
    campaign,
    limits && !limits.obstacle && { label: 'Send…', icon: Send, run: () => setSending(true) },
  );

  // Only the campaign is polled. The rest is fetched again when it has moved on.
  const { campaigns } = trpc.useUtils();
  useEffect(() => {
    for (const query of [campaigns.recipients, campaigns.results, campaigns.limits])
      void query.invalidate(undefined, undefined, { cancelRefetch: false });
  }, [campaigns, tally.waiting]);

  const preview = <EmailPreview category="campaign" subject={subject} body={body} isHtml={isHtml} />;
  return (
    <RecordPage
      title={campaign.name}
      back={{ to: CAMPAIGNS_PATH, label: 'Campaigns' }}
      status={<StateBadge state={status} />}
      notice={noticeFor(campaign, limits)}
      primaryAction={primary}
      secondaryAction={
        status === 'draft' &&
        can('marketing:edit') && { label: 'Edit', icon: Pencil, to: `${linkTo.campaign(id)}/edit` }
      }
      menuActions={menu}
      foldedAs="Details"
      facts={[
        { label: 'List', value: names[list] ?? ANOTHER_LIST },
        { label: status === 'draft' ? 'Written by' : 'Sent by', value: campaign.author.name },
        !startedAt && sendAt && { label: 'Starts', value: formatInstant(sendAt) },
        startedAt && { label: 'Started', value: formatInstant(startedAt) },
        endedAt && { label: 'Ended', value: formatInstant(endedAt) },
        !endedAt && limits && { label: 'Rate', value: `${showCount(limits.perMinute)} a minute` },
        !endedAt && limits && { label: 'Daily cap', value: plural(limits.dailyCap, 'email') },
      ]}
      tabs={
        startedAt
          ? [
              can('crm:view') && {
                id: 'recipients',
                label: 'Recipients',
                content: <RecipientList id={id} />,
              },
              { id: 'message', label: 'Message', content: preview },
            ]
          : undefined
      }
    >
      {startedAt && <CampaignResults campaign={campaign} />}
      {!startedAt && can('crm:view') && (
        <Section title="Recipients">
          <AudienceSummary list={list} id={id} />
        </Section>
      )}
      {!startedAt && <Section title="Message">{preview}</Section>}
      {isSending && limits && (
        <SendDialog campaign={campaign} limits={limits} onClose={() => setSending(false)} />
      )}
    </RecordPage>
  );
}

export function CampaignPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.campaigns.get.useQuery(
    { id },
    { refetchInterval: ({ state: { data } }) => (data && POLL_MS[data.status]) ?? false },
  );
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(campaign) => <CampaignRecord key={id} campaign={campaign} />}
    </Loaded>
  );
}
