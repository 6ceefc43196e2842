import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { SentDocument } from '#shared/features/mailbox.ts';
import { can, type Permission } from '#shared/permissions.ts';
import { getLinkSettings } from '../client-links/link-settings.ts';
import { remindContract, sendContract } from '../contracts/send-contract.ts';
import { remindInvoice, sendInvoice } from '../invoices/send-invoice.ts';
import type { Outbox } from '../mail/outbox.ts';
import type { NewEmail } from '../mail/queue-email.ts';
import { emailQuoteLink } from '../quote-links/share-quote.ts';
import { emailTrip } from '../trips/share-trip.ts';
import { emailQuotePdf } from './email-quote-pdf.ts';

/** The composer addresses the email itself, so no mail goes here. */
const to = 'nobody@example.invalid';

interface Sending {
  /** Any one of these, as for the record's own procedure. */
  needs: Permission[];
  run: (ctx: Context, document: SentDocument, outbox: Outbox) => Promise<unknown>;
}

const BILLS: Permission[] = ['finance:create', 'crm:edit'];

const SENDINGS: Record<SentDocument['kind'], Sending> = {
  quote: {
    needs: ['crm:edit'],
    run: async (ctx, { id }, outbox) =>
      ((await getLinkSettings(ctx)).enabled ? emailQuoteLink : emailQuotePdf)(ctx, { id, to }, outbox),
  },
  contract: {
    needs: ['crm:edit'],
    run: (ctx, { id, version }, outbox) => sendContract(ctx, { id, version, email: { to } }, outbox),
  },
  contract_reminder: {
    needs: ['crm:edit'],
    run: (ctx, { id }, outbox) => remindContract(ctx, { id, email: { to } }, outbox),
  },
  invoice: { needs: BILLS, run: (ctx, { id }, outbox) => sendInvoice(ctx, { id, to }, outbox) },
  invoice_reminder: { needs: BILLS, run: (ctx, { id }, outbox) => remindInvoice(ctx, { id, to }, outbox) },
  trip: {
    needs: ['operations:edit'],
    run: async (ctx, { id }, outbox) =>
      emailTrip(ctx, { id, to, withLink: (await getLinkSettings(ctx)).enabled }, outbox),
  },
};

/** Runs a record's own act of sending, with all its checks and changes, and returns its email without queueing it. */
export async function sendDocument(ctx: Context, document: SentDocument): Promise<NewEmail> {
  const { needs, run } = SENDINGS[document.kind];
  if (!needs.some((permission) => can(ctx.actor, permission))) throw new AppError('NOT_ALLOWED');
  const written: NewEmail[] = [];
  await run(ctx, document, {
    isReady: () => Promise.resolve(true),
    queue: (_ctx, email) => Promise.resolve(written.push(email)),
  });
  const [email] = written;
  if (!email) throw new Error(`Sending a ${document.kind} wrote no email.`);
  return email;
}

class Rehearsed extends Error {
  readonly email: NewEmail;

  constructor(email: NewEmail) {
    super('Only a rehearsal');
    this.email = email;
  }
}

/** The same, rolled back: the composer shows the record's own words, or its refusal, before anything is typed. */
export function rehearseDocument(ctx: Context, document: SentDocument): Promise<NewEmail> {
  return inTransaction(ctx, async (ctx) => {
    throw new Rehearsed(await sendDocument(ctx, document));
  }).catch((error: unknown) => {
    if (error instanceof Rehearsed) return error.email;
    throw error;
  });
}
