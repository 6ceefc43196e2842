import { smtpServerAt } from '#server/integrations/smtp.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { type MailSetUpInput, readMailbox } from '#shared/features/mail.ts';
import { readSettings, reviseSettings } from '../settings/setting.ts';
import { deliveryView, type DeliveryView } from './email-view.ts';
import { isMailConfigured, mailSettings, PASSWORD_PURPOSE } from './mail-account.ts';
import { queueEmail } from './queue-email.ts';

/** What is in force. The password can be replaced, and never read. */
export interface MailSetUp extends Omit<MailSetUpInput, 'password'> {
  isConfigured: boolean;
  hasPassword: boolean;
  serverIsFixed: boolean;
  fromIsFixed: boolean;
}

export async function getMailSetUp(ctx: Context): Promise<MailSetUp> {
  const { SMTP_URL, MAIL_FROM } = ctx.config;
  const stored = await readSettings(ctx, mailSettings);
  const { host, port, security, username, password } = SMTP_URL
    ? smtpServerAt(SMTP_URL)
    : { ...stored, password: stored.sealedPassword };
  return {
    version: stored.version,
    host,
    port,
    security,
    username,
    from: (MAIL_FROM && readMailbox(MAIL_FROM)?.address) || stored.from,
    isConfigured: await isMailConfigured(ctx),
    hasPassword: password !== '',
    serverIsFixed: Boolean(SMTP_URL),
    fromIsFixed: Boolean(MAIL_FROM),
  };
}

export async function setUpMail(ctx: Context, input: MailSetUpInput): Promise<MailSetUp> {
  if (ctx.config.SMTP_URL) throw new AppError('MAIL_SET_ON_SERVER');
  const { version, password, ...fields } = input;

  await reviseSettings(ctx, mailSettings, version, (before) => {
    if (!fields.username) {
      if (password) throw invalidField('username', 'Enter the user name that this password belongs to');
      return { ...fields, sealedPassword: '' };
    }
    if (password) return { ...fields, sealedPassword: ctx.vault.seal(PASSWORD_PURPOSE, password) };
    if (!before.sealedPassword) throw invalidField('password', 'Required');
    // Otherwise anyone who may edit this could have the stored password sent to a server of their own.
    const isMoved = (['host', 'port', 'security', 'username'] as const).some(
      (key) => fields[key] !== before[key],
    );
    if (isMoved)
      throw invalidField('password', 'Enter the password again, as the server or user has changed');
    return fields;
  });
  return getMailSetUp(ctx);
}

export async function turnOffMail(ctx: Context, version: number): Promise<MailSetUp> {
  if (ctx.config.SMTP_URL) throw new AppError('MAIL_SET_ON_SERVER');
  await reviseSettings(ctx, mailSettings, version, () => ({ host: '', username: '', sealedPassword: '' }));
  return getMailSetUp(ctx);
}

/** Goes through the outbox like any other email, so that it tests the worker too. */
export function sendTestEmail(ctx: Context, to: string): Promise<DeliveryView> {
  return inTransaction(ctx, async (ctx) => {
    if (!(await isMailConfigured(ctx))) throw new AppError('MAIL_NOT_SET_UP');
    const subject = 'A test from Lakbay';
    const body = 'Mail is working. An administrator sent this from Settings, and it needs no reply.';
    return deliveryView(await queueEmail(ctx, { audience: 'account', to, subject, body }));
  });
}
