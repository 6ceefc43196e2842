import { type Context, testFlag } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Contract } from '#server/platform/generated/client.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import type { ContractEmail } from '#shared/features/contracts.ts';
import { can } from '#shared/permissions.ts';
import { joinParagraphs } from '#shared/text.ts';
import { type LinkKind, mintClientLink } from '../client-links/links.ts';
import { AGENCY_OUTBOX, type Outbox } from '../mail/outbox.ts';
import { LINK_PLACEHOLDER, type LinkMaker } from '../mail/queue-email.ts';
import { awaitingSignature } from './read-contracts.ts';

export const SIGNING_LINK: LinkKind = { name: 'contract', page: '/contract-sign', alwaysOn: true };

export const mintSigningLink: LinkMaker = async (ctx, id) => {
  const isOpen = await ctx.db.contract.count({ where: { ...awaitingSignature(ctx), id } });
  return isOpen ? mintClientLink(ctx, SIGNING_LINK, id) : null;
};

async function obstacleToEmail(ctx: Context, outbox: Outbox): Promise<AppError | null> {
  if (!can(ctx.actor, 'emails:create')) return new AppError('NOT_ALLOWED');
  if (testFlag(ctx)) return new AppError('TEST_CONTRACT');
  return (await outbox.isReady(ctx)) ? null : new AppError('MAIL_NOT_SET_UP');
}

export async function mayEmailContract(ctx: Context): Promise<boolean> {
  return (await obstacleToEmail(ctx, AGENCY_OUTBOX)) === null;
}

export async function emailContract(
  ctx: Context,
  contract: Contract,
  { to, message }: ContractEmail,
  outbox: Outbox,
  isReminder = false,
): Promise<void> {
  const obstacle = await obstacleToEmail(ctx, outbox);
  if (obstacle) throw obstacle;
  const { id, clientId, number, title, clientName, agencyName, signByDate } = contract;
  const state = isReminder ? 'is still waiting for your signature' : 'is ready for you to read and sign';
  const paragraphs = [
    `Dear ${clientName},`,
    message,
    `Your contract “${title}” (${number}) ${state}:`,
    LINK_PLACEHOLDER,
    signByDate &&
      `Please sign by ${formatDay(dateToDay(signByDate))}. It takes a minute, and works on a phone.`,
    'Anyone who has this link can sign, so please do not forward it.',
    agencyName,
  ];
  await outbox.queue(ctx, {
    audience: 'staff',
    to,
    clientId,
    subject: `${isReminder ? 'Reminder: please' : 'Please'} sign ${title}`,
    body: joinParagraphs(paragraphs),
    link: { kind: SIGNING_LINK.name, id },
  });
}
