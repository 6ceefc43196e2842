import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DefaultValues } from 'react-hook-form';
import { Navigate, useNavigate, useParams, useSearchParams } from 'react-router';
import { createContractInput, DAYS_TO_SIGN } from '#shared/features/contracts.ts';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Page } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { ContractFields, type ContractValues } from './contract-form.tsx';

type Contract = RouterOutputs['contracts']['get'];

interface Start {
  values: DefaultValues<ContractValues>;
  subtitle?: string;
  back: { to: string; label: string };
}

function valuesOf({
  clientId,
  quote,
  booking,
  optionPosition,
  wording,
  daysToSign,
}: Contract): ContractValues {
  return { ...wording, clientId, quoteId: quote?.id, bookingId: booking?.id, optionPosition, daysToSign };
}

const NEEDS_SALE = /\{\{\s*(trip|price)\./;

/** The address names what a new contract starts from: `copy`, `bookingId`, `quoteId`, `clientId` or nothing. */
async function startFrom(params: URLSearchParams): Promise<Start> {
  const { copy, bookingId, quoteId, clientId } = Object.fromEntries(params) as Partial<
    Record<string, string>
  >;
  if (copy) {
    const original = await trpcClient.contracts.get.query({ id: copy });
    return {
      values: valuesOf(original),
      subtitle: `For ${original.client.name}, with the words of ${original.number}`,
      back: { to: linkTo.contract(copy), label: original.number },
    };
  }

  const templates = await trpcClient.contractTemplates.list.query();
  const sale =
    (bookingId && (await trpcClient.bookings.get.query({ id: bookingId }))) ||
    (quoteId && (await trpcClient.quotes.get.query({ id: quoteId })));
  const template = templates.find(({ body }) => NEEDS_SALE.test(body) === Boolean(sale)) ?? templates[0];
  const values = { title: template?.name ?? '', body: template?.body ?? '', daysToSign: DAYS_TO_SIGN };
  if (!sale) return { values: { ...values, clientId }, back: { to: '/contracts', label: 'Contracts' } };
  return {
    values: { ...values, title: `Agreement for ${sale.title}`, clientId: sale.clientId, bookingId, quoteId },
    subtitle: `For ${sale.client.name}, from ${sale.number}`,
    back: { to: (bookingId ? linkTo.booking : linkTo.quote)(sale.id), label: sale.number },
  };
}

function NewContract({ values, subtitle, back }: Start): ReactNode {
  const navigate = useNavigate();
  const create = trpc.contracts.create.useMutation();
  const form = useActionForm({
    schema: createContractInput,
    defaultValues: values,
    submit: (fields) => create.mutateAsync(fields),
    onSaved: ({ id }) => navigate(linkTo.contract(id), { replace: true }),
  });
  return (
    <Page title="New contract" subtitle={subtitle} back={back} width="medium">
      <ContractFields form={form} cancelTo={back.to} />
    </Page>
  );
}

export function NewContractPage(): ReactNode {
  const [params] = useSearchParams();
  const key = params.toString();
  const query = useQuery({ queryKey: ['new contract', key], queryFn: () => startFrom(params), gcTime: 0 });
  return <Loaded query={query}>{(start) => <NewContract key={key} {...start} />}</Loaded>;
}

function EditContract({ contract }: { contract: Contract }): ReactNode {
  const { id, number } = contract;
  const to = linkTo.contract(id);
  const navigate = useNavigate();
  const update = trpc.contracts.update.useMutation();
  const form = useActionForm({
    schema: createContractInput,
    defaultValues: valuesOf(contract),
    submit: (fields, version) => update.mutateAsync({ ...fields, id, version }),
    editing: {
      version: contract.version,
      loadLatest: async () => {
        const latest = await trpcClient.contracts.get.query({ id });
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: () => navigate(to),
  });
  if (contract.status !== 'draft' && !form.formState.isDirty) return <Navigate replace to={to} />;
  return (
    <Page
      title={`Edit ${number}`}
      subtitle={`For ${contract.client.name}`}
      back={{ to, label: number }}
      width="medium"
    >
      <ContractFields form={form} id={id} cancelTo={to} />
    </Page>
  );
}

export function EditContractPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.contracts.get.useQuery({ id });
  return <Loaded query={query}>{(contract) => <EditContract key={id} contract={contract} />}</Loaded>;
}
