import { Box, Grid, Text } from '@chakra-ui/react';
import { Diff, FileDown, Gift, Mail, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { formatDay } from '#shared/days.ts';
import {
  formatCount,
  formatMiles,
  loyaltyPath,
  milesStatementPath,
  TIER_LABELS,
} from '#shared/features/loyalty.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Notice } from '#web/ui/notice.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { EmailDialog } from '../invoices/email-dialog.tsx';
import { expiryWarning, type Member, TierBadge, TierProgress } from './loyalty-labels.tsx';
import { AdjustDialog, RedeemDialog, SocialDialog } from './member-dialogs.tsx';
import { MemberLedger } from './member-ledger.tsx';
import { RedemptionRows } from './redemption-rows.tsx';

const FIGURE = { fontSize: '2xl', fontWeight: 'semibold', letterSpacing: '-0.02em', my: '1' } as const;

function Standing({ member }: { member: Member }): ReactNode {
  const { balance, held, tierMiles, tierMonths } = member;
  return (
    <Grid
      templateColumns={{ sm: '1fr 1fr' }}
      borderWidth="1px"
      borderRadius="l3"
      boxShadow="xs"
      overflow="hidden"
    >
      <Box role="group" aria-label="Balance" p="4" bg="brand.subtle">
        <Text color="fg.muted">Balance</Text>
        <Text {...FIGURE} color={balance < 0 ? 'red.fg' : 'brand.fg'}>
          {formatMiles(balance)}
        </Text>
        {held > 0 && <Text color="fg.muted">{formatCount(held)} more are held until approval</Text>}
      </Box>
      <Box p="4">
        <Text color="fg.muted">Earned from payments in {plural(tierMonths, 'month')}</Text>
        <Text {...FIGURE}>{formatCount(tierMiles)}</Text>
        <TierProgress member={member} />
      </Box>
    </Grid>
  );
}

function warningsFor(member: Member): string {
  const { balance, falling } = member;
  return [
    balance < 0 &&
      'A refund or void took back miles that were already spent. The next miles earned repay them.',
    expiryWarning(member),
    falling &&
      `With no new payment, the tier falls to ${TIER_LABELS[falling.tier]} by ${formatDay(falling.by)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function MemberRecord({ member }: { member: Member }): ReactNode {
  const { id, client } = member;
  const can = useCan();
  const [dialog, setDialog] = useState<'redeem' | 'adjust' | 'social' | 'email'>();
  const sendStatement = trpc.loyalty.sendStatement.useMutation();
  const close = (): void => setDialog(undefined);
  const [next] = member.expiring;
  const warnings = warningsFor(member);

  return (
    <RecordPage
      back={{ to: loyaltyPath('members'), label: 'Members' }}
      title={client.name}
      subtitle={member.number}
      status={<TierBadge tier={member.tier} />}
      notice={warnings && <Notice tone="warning">{warnings}</Notice>}
      primaryAction={
        (can('crm:edit') || can('marketing:edit')) && {
          label: 'Redeem a reward',
          icon: Gift,
          run: () => setDialog('redeem'),
        }
      }
      secondaryAction={{ label: 'Statement', icon: FileDown, href: milesStatementPath(id) }}
      menuActions={[
        can('emails:create') && { label: 'Email the statement', icon: Mail, run: () => setDialog('email') },
        can('marketing:create') && { label: 'Reward a post', icon: Share2, run: () => setDialog('social') },
        can('marketing:edit') && { label: 'Adjust miles', icon: Diff, run: () => setDialog('adjust') },
      ]}
      facts={[
        can('crm:view') && {
          label: 'Client',
          value: <TextLink to={linkTo.client(client.id)}>{client.name}</TextLink>,
        },
        { label: 'Joined', value: formatDay(member.joinedOn) },
        { label: 'Earns', value: `×${member.multiplier} on payments` },
        { label: 'Next to expire', value: next && `${formatMiles(next.miles)} on ${formatDay(next.on)}` },
      ]}
    >
      <Standing member={member} />
      <RedemptionRows title="Redemptions" filter={{ memberId: id }} />
      <MemberLedger memberId={id} />
      {dialog === 'redeem' && <RedeemDialog member={member} onClose={close} />}
      {dialog === 'adjust' && <AdjustDialog member={member} onClose={close} />}
      {dialog === 'social' && <SocialDialog member={member} onClose={close} />}
      {dialog === 'email' && (
        <EmailDialog
          title="Email the miles statement"
          clientId={client.id}
          pdf={milesStatementPath(id)}
          send={(fields) => sendStatement.mutateAsync({ ...fields, id })}
          onClose={close}
        />
      )}
    </RecordPage>
  );
}

export function MemberPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.loyalty.member.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(member) => <MemberRecord key={member.id} member={member} />}
    </Loaded>
  );
}
