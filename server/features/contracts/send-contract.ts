import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError, invalidField, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Contract } from '#server/platform/generated/client.ts';
import { searchText } from '#server/platform/search-text.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { addDays, dayToDate } from '#shared/days.ts';
import type { ContractEmail, RemindContractInput, SendContractInput } from '#shared/features/contracts.ts';
import { mintClientLink } from '../client-links/links.ts';
import { requireClient } from '../clients/read-clients.ts';
import { advanceEnquiry } from '../enquiries/move-enquiry.ts';
import { AGENCY_OUTBOX, type Outbox } from '../mail/outbox.ts';
import { getAgency } from '../settings/agency.ts';
import { emailContract, mayEmailContract, SIGNING_LINK } from './contract-mail.ts';
import { statusNow, UNANSWERED, type WholeContract } from './contract-view.ts';
import { textOf } from './get-contract.ts';
import type { Wording } from './merge-fields.ts';
import { requireContract } from './read-contracts.ts';

const MAX_FILLED_LENGTH = 200_000;

/** What the SHA-256 on a certificate is taken of. */
export function hashedText({ title, body }: Wording): string {
  return `${title}\n\n${body}\n`;
}

async function freeze(ctx: Context, draft: WholeContract, version = draft.version): Promise<Contract> {
  const { id, number } = draft;
  if (version !== draft.version) throw new AppError('CONTRACT_CHANGED');
  const { title, body, gaps } = await textOf(ctx, draft);
  if (gaps) throw new AppError('CONTRACT_INCOMPLETE', { gaps });
  if (title.length + body.length > MAX_FILLED_LENGTH)
    throw new AppError('TOO_LARGE', { limit: `${MAX_FILLED_LENGTH.toLocaleString('en-PH')} characters` });
  const sent = await ctx.db.contract.update({
    where: { id, status: 'draft' },
    data: {
      status: 'sent',
      title,
      body,
      wording: { title: draft.title, body: draft.body },
      textHash: sha256(hashedText({ title, body })),
      clientName: draft.client.name,
      agencyName: (await getAgency(ctx)).name,
      bookingId: draft.bookingId ?? draft.quote?.booking?.id,
      sentAt: ctx.clock.now(),
      signByDate: dayToDate(addDays(today(ctx.clock), draft.daysToSign)),
      searchText: searchText(number, title),
      version: { increment: 1 },
    },
  });
  await recordEvent(ctx, 'contract.sent', sent, { number });
  await advanceEnquiry(ctx, draft.quote?.enquiryId ?? null, 'contract_sent');
  return sent;
}

async function holdContract(ctx: Context, id: string): Promise<WholeContract> {
  await lockRows(ctx.db, 'Contract', [id]);
  const contract = await requireContract(ctx, id);
  await requireClient(ctx, contract.clientId);
  return contract;
}

function requireUnanswered(ctx: Context, contract: Contract, act: string): void {
  const status = statusNow(ctx, contract);
  if (!UNANSWERED.includes(status)) throw wrongState('contract', status, act);
}

async function usualEmail(ctx: Context, { status, client }: WholeContract): Promise<ContractEmail | null> {
  return status === 'draft' && client.email && (await mayEmailContract(ctx)) ? { to: client.email } : null;
}

/** Freezes a draft. Each call gives one more link, for as long as the contract can be signed. */
export function sendContract(
  ctx: Context,
  input: SendContractInput,
  outbox: Outbox = AGENCY_OUTBOX,
): Promise<{ signUrl: string; emailedTo: string | null }> {
  return inTransaction(ctx, async (ctx) => {
    const held = await holdContract(ctx, input.id);
    const contract = held.status === 'draft' ? await freeze(ctx, held, input.version) : held;
    requireUnanswered(ctx, contract, 'sent');
    const email = input.email === undefined ? await usualEmail(ctx, held) : input.email;
    if (email) await emailContract(ctx, contract, email, outbox);
    return { signUrl: await mintClientLink(ctx, SIGNING_LINK, contract.id), emailedTo: email?.to ?? null };
  });
}

export function remindContract(
  ctx: Context,
  { id, email }: RemindContractInput,
  outbox: Outbox = AGENCY_OUTBOX,
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const contract = await holdContract(ctx, id);
    requireUnanswered(ctx, contract, 'followed up');
    const to = email?.to ?? contract.client.email;
    if (!to) throw invalidField('email.to', 'This client has no email address. Enter one.');
    await emailContract(ctx, contract, { ...email, to }, outbox, true);
    await ctx.db.contract.update({ where: { id }, data: { remindedAt: ctx.clock.now() } });
    await recordEvent(ctx, 'contract.reminded', contract, { number: contract.number });
  });
}
