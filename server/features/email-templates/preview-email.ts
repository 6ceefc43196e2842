import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { addDays, formatDay } from '#shared/days.ts';
import { EMAIL_FIELDS, type PreviewEmailInput } from '#shared/features/email-templates.ts';
import { nameFields } from '#shared/merge-fields.ts';
import { can } from '#shared/permissions.ts';
import { requireClient, visibleClients } from '../clients/read-clients.ts';
import {
  agencyValues,
  agentValues,
  clientValues,
  describeUnknownFields,
  type EmailValues,
  fillEmail,
  type FilledEmail,
} from './fill-email.ts';
import { cleanBody } from './formatted-body.ts';

interface Preview extends FilledEmail {
  to: { name: string; email: string | null };
  problem: string | null;
  leftOut: string | null;
}

const SAMPLE_CLIENT = {
  name: 'Ana Reyes',
  kind: 'person',
  company: 'Reyes Trading',
  email: 'ana@example.com',
  ownerId: null,
};

function sampleRecords(ctx: Context): EmailValues {
  const inDays = (days: number): string => formatDay(addDays(today(ctx.clock), days));
  const year = today(ctx.clock).slice(0, 4);
  return {
    'quote.number': `QT-${year}-0042`,
    'quote.title': 'Kyoto in spring',
    'quote.until': inDays(7),
    'contract.number': `CON-${year}-0042`,
    'contract.title': 'Travel agreement for Kyoto',
    'contract.until': inDays(7),
    'contract.link': '[their own signing link]',
    'invoice.number': `INV-${year}-0042`,
    'invoice.amount': '₱25,000.00',
    'invoice.due': inDays(3),
    'trip.number': `BK-${year}-0042`,
    'trip.title': 'Kyoto in spring',
    'trip.destination': 'Kyoto',
    'trip.start': inDays(7),
    'trip.end': inDays(12),
  };
}

/** On the chosen client, else on the newest. Those who may not view clients get an invented one. */
export async function previewEmail(
  ctx: Context,
  { category, clientId, ...wording }: PreviewEmailInput,
): Promise<Preview> {
  const seesClients = can(ctx.actor, 'crm:view');
  if (clientId && !seesClients) throw new AppError('NOT_ALLOWED');
  const real = clientId
    ? await requireClient(ctx, clientId)
    : seesClients &&
      (await ctx.db.client.findFirst({ where: visibleClients(), orderBy: { createdAt: 'desc' } }));
  const client = real || SAMPLE_CLIENT;
  // A general email is signed by whoever writes it.
  const agentId = real && category !== 'general' ? real.ownerId : ctx.actor.id;

  const { empty, ...email } = fillEmail(wording, {
    ...sampleRecords(ctx),
    ...(await agencyValues(ctx)),
    ...(await agentValues(ctx, agentId)),
    ...clientValues(client),
  });
  return {
    ...email,
    to: { name: client.name, email: client.email },
    problem: describeUnknownFields(
      category,
      `${wording.subject}\n${wording.isHtml ? cleanBody(wording.body) : wording.body}`,
    ),
    leftOut:
      empty.length > 0
        ? `Empty, so left out with ${empty.length > 1 ? 'their lines' : 'its line'}: ${nameFields(empty.map((field) => EMAIL_FIELDS[field]))}.`
        : null,
  };
}
