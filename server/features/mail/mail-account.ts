import * as z from 'zod';
import { type SmtpServer, smtpServerAt } from '#server/integrations/smtp.ts';
import type { Context } from '#server/platform/context.ts';
import { readPause } from '#server/platform/outgoing.ts';
import { readMailbox, SMTP_SECURITIES } from '#shared/features/mail.ts';
import { agencySettings } from '../settings/agency.ts';
import { readSettings } from '../settings/setting.ts';

export const PASSWORD_PURPOSE = 'smtp password';

export const mailSettings = {
  key: 'mail',
  schema: z.object({
    version: z.int().default(1),
    host: z.string().default(''),
    port: z.int().default(587),
    security: z.enum(SMTP_SECURITIES).default('starttls'),
    username: z.string().default(''),
    sealedPassword: z.string().default(''),
    from: z.string().default(''),
  }),
};

export interface MailAccount {
  server: SmtpServer;
  from: { name: string; address: string };
}

/** What mail is sent through, or null when none is set up. The environment wins over Settings. */
export async function readMailAccount(ctx: Context): Promise<MailAccount | null> {
  const { SMTP_URL, MAIL_FROM } = ctx.config;
  const { host, port, security, username, sealedPassword, from } = await readSettings(ctx, mailSettings);
  const password = sealedPassword && ctx.vault.open(PASSWORD_PURPOSE, sealedPassword);
  const server = SMTP_URL ? smtpServerAt(SMTP_URL) : { host, port, security, username, password };
  const sender = readMailbox(MAIL_FROM ?? from);
  if (!server.host || !sender) return null;
  const name = sender.name || (await readSettings(ctx, agencySettings)).name;
  return { server, from: { name, address: sender.address } };
}

export async function isMailConfigured(ctx: Context): Promise<boolean> {
  return (await readMailAccount(ctx)) !== null;
}

/** What staff write from. The demo has an address and no server: its emails are kept, and never leave. */
export async function agencyAddress(ctx: Context): Promise<string | null> {
  const account = await readMailAccount(ctx);
  if (account) return account.from.address;
  if ((await readPause(ctx))?.reason !== 'demo') return null;
  return readMailbox((await readSettings(ctx, mailSettings)).from)?.address ?? null;
}

/** Whether this person has an address to send from: the agency's, or an alias of her own. */
export async function canSendMail(ctx: Context): Promise<boolean> {
  const userId = ctx.actor.id;
  return (
    (await agencyAddress(ctx)) !== null ||
    (!!userId && (await ctx.db.mailAlias.count({ where: { userId } })) > 0)
  );
}
