import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { formatDay, formatInstant } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { plural } from '#shared/text.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { clientFact, neighbourFact, RecordActivity } from '#web/features/quotes/record-parts.tsx';
import { CONTRACT_STATUS } from '#web/features/quotes/sale-contracts.tsx';
import { Status } from '#web/features/quotes/statuses.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { ContractText, SignatureMark } from './contract-text.tsx';
import { useContractActions } from './use-contract-actions.tsx';

type Contract = RouterOutputs['contracts']['get'];

function Standing({ text, declineReason, signature, quote, booking }: Contract): ReactNode {
  if (text.gaps) {
    return (
      <Notice tone="warning">
        It cannot be sent yet. {text.gaps} Fill in what is missing on the client, the quote or the agency’s
        settings, or edit the text.
      </Notice>
    );
  }
  if (declineReason) return <Notice tone="danger">The client declined: “{declineReason}”</Notice>;
  if (!signature || !quote || booking) return null;
  return (
    <Notice tone="success">
      {signature.name} has signed. Record their yes on{' '}
      <TextLink to={linkTo.quote(quote.id)}>{quote.number}</TextLink> to make the booking.
    </Notice>
  );
}

function ContractRecord({ contract }: { contract: Contract }): ReactNode {
  const { text, signature, signByDate, sentAt, viewedAt, remindedAt, signedAt } = contract;
  const { main, menu, dialog } = useContractActions(contract);
  const moments = Object.entries({ Sent: sentAt, Reminded: remindedAt, Viewed: viewedAt, Signed: signedAt });

  return (
    <RecordPage
      back={{ to: '/contracts', label: 'Contracts' }}
      title={text.title}
      subtitle={`Contract ${contract.number}`}
      status={<Status {...CONTRACT_STATUS[contract.status]} />}
      primaryAction={main[0]}
      secondaryAction={main[1]}
      menuActions={menu}
      notice={<Standing {...contract} />}
      facts={[
        clientFact(contract),
        neighbourFact('quote', contract.quote),
        neighbourFact('booking', contract.booking),
        ...moments.map(([label, at]) => at && { label, value: formatInstant(at) }),
        !signature && {
          label: 'Sign by',
          value: signByDate ? formatDay(signByDate) : `${plural(contract.daysToSign, 'day')} after sending`,
        },
        { label: 'Owner', value: contract.owner.name },
      ]}
      tabs={[
        {
          id: 'text',
          label: 'Text',
          content: (
            <ContractText body={text.body}>{signature && <SignatureMark {...signature} />}</ContractText>
          ),
        },
        { id: 'activity', label: 'Activity', content: <RecordActivity type="contract" record={contract} /> },
      ]}
    >
      {dialog}
    </RecordPage>
  );
}

export function ContractPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.contracts.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(contract) => <ContractRecord key={id} contract={contract} />}
    </Loaded>
  );
}
