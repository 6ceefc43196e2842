import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Client } from '#server/platform/generated/client.ts';
import type { EmailFields } from '#shared/features/invoices.ts';
import { joinParagraphs } from '#shared/text.ts';
import { requireClient } from '../clients/read-clients.ts';
import { canSendMail } from '../mail/mail-account.ts';
import { AGENCY_OUTBOX, type Outbox } from '../mail/outbox.ts';
import { getAgency } from '../settings/agency.ts';

interface DocumentEmail extends EmailFields {
  clientId: string;
  subject: string;
  /** What the email always says, after the sender's own `message`. */
  text: string;
  attachment: { kind: string; id: string };
}

const addressOf = (client: Client): string | null => client.billingEmail ?? client.email;

/** Where a client's finance documents would go, and whether they can. */
export async function billingRecipient(
  ctx: Context,
  clientId: string,
): Promise<{ to: string | null; isMailConfigured: boolean }> {
  return { to: addressOf(await requireClient(ctx, clientId)), isMailConfigured: await canSendMail(ctx) };
}

/** Queues a finance document for a client, in the caller's transaction, and says where it will go. */
export async function emailDocument(
  ctx: Context,
  email: DocumentEmail,
  outbox: Outbox = AGENCY_OUTBOX,
): Promise<{ to: string }> {
  if (ctx.actor.testMode) throw new AppError('TEST_NOT_EMAILED');
  if (!(await outbox.isReady(ctx))) throw new AppError('MAIL_NOT_SET_UP');
  const { clientId, subject, message, text, attachment } = email;
  const client = await requireClient(ctx, clientId);
  const to = email.to ?? addressOf(client);
  if (!to) throw new AppError('NO_BILLING_EMAIL', { name: client.name }, 'to');

  const agency = await getAgency(ctx);
  const paragraphs = [
    `Dear ${client.billingName ?? client.name},`,
    message,
    text,
    `Thank you,\n${agency.name}`,
  ];
  const body = joinParagraphs(paragraphs);
  await outbox.queue(ctx, { audience: 'staff', isFinancial: true, to, subject, body, clientId, attachment });
  return { to };
}
