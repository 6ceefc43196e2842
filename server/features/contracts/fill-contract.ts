import { today } from '#server/platform/clock.ts';
import type { Context, UserContext } from '#server/platform/context.ts';
import { formatDay } from '#shared/days.ts';
import type { ContractSource, MergeField, PreviewContractInput } from '#shared/features/contracts.ts';
import { fullName } from '#shared/text.ts';
import { getAgency } from '../settings/agency.ts';
import { checkSource } from './contract-source.ts';
import { describeGaps, type FilledText, fillFields, type MergeValues, type Wording } from './merge-fields.ts';
import { requireContract } from './read-contracts.ts';
import { saleValues } from './sale-values.ts';

const SAMPLES = {
  'client.name': 'Juan dela Cruz',
  'client.company': 'Dela Cruz Trading',
  'client.address': '12 Mabini Street, Quezon City',
  'client.email': 'juan@example.com',
  'client.phone': '+639175550100',
  'trip.reference': 'QT-27-0001',
  'trip.title': 'Japan in spring',
  'trip.destination': 'Osaka and Kyoto',
  'trip.start': 'Apr 10, 2027',
  'trip.end': 'Apr 14, 2027',
  'trip.services': '• 2 × Return flights, Manila to Osaka\n• 4 × Hotel night in Kyoto',
  'trip.inclusions': '• Daily breakfast\n• Airport transfers',
  'trip.exclusions': '• Visa fees\n• Travel insurance',
  'trip.terms': 'Fares are not guaranteed until ticketed.',
  'price.total': '₱97,000.00',
  'price.schedule': '• ₱48,500.00 by Mar 05, 2027\n• ₱48,500.00 by Mar 26, 2027',
} satisfies Partial<Record<MergeField, string>>;

const NUMBER_TO_COME = 'CON-YY-0000';

async function ownValues(ctx: Context, number: string, ownerId: string): Promise<MergeValues> {
  const agency = await getAgency(ctx);
  return {
    'agency.name': agency.name,
    'agency.address': agency.address,
    'agency.phone': agency.phone,
    'agency.email': agency.email,
    'agency.tin': agency.tin,
    'agency.payment': agency.paymentInstructions,
    'agent.name': fullName(await ctx.db.user.findUniqueOrThrow({ where: { id: ownerId } })),
    'contract.number': number,
    'contract.date': formatDay(today(ctx.clock)),
  };
}

type Draft = Wording & ContractSource & { number: string; ownerId: string };

/** A draft's text as it would be sent now. */
export async function fillContract(ctx: Context, draft: Draft): Promise<FilledText> {
  const client = await ctx.db.client.findUniqueOrThrow({ where: { id: draft.clientId } });
  return fillFields(draft, {
    ...(await ownValues(ctx, draft.number, draft.ownerId)),
    ...(await saleValues(ctx, draft)),
    'client.name': client.name,
    'client.company': client.company,
    'client.address': client.address ?? client.billingAddress,
    'client.email': client.email,
    'client.phone': client.phone,
  });
}

export interface Preview extends Wording {
  /** What keeps it from being sent. */
  gaps: string | null;
}

export function previewOf(filled: FilledText): Preview {
  return { title: filled.title, body: filled.body, gaps: describeGaps(filled) };
}

export async function previewContract(ctx: UserContext, input: PreviewContractInput): Promise<Preview> {
  const { id, clientId, title, body } = input;
  const { number, ownerId } = id
    ? await requireContract(ctx, id)
    : { number: NUMBER_TO_COME, ownerId: ctx.actor.id };
  if (!clientId)
    return previewOf(fillFields(input, { ...SAMPLES, ...(await ownValues(ctx, number, ownerId)) }));
  const source = await checkSource(ctx, { ...input, clientId });
  return previewOf(await fillContract(ctx, { ...source, title, body, number, ownerId }));
}
