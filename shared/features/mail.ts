import * as z from 'zod';
import { email, id, requiredText, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';

const EMAIL_STATUSES = [
  'draft',
  'pending',
  'sending',
  'sent',
  'failed',
  'outcome_unknown',
  'expired',
  'received',
] as const;
export type EmailStatus = (typeof EMAIL_STATUSES)[number];

/** The states from which a person may try again, once an attempt has gone wrong. */
export const RESENDABLE: EmailStatus[] = ['pending', 'failed', 'outcome_unknown'];

export const sendEmailInput = z.object({
  to: email,
  subject: requiredText(300),
  body: requiredText(100_000),
  clientId: id.nullish(),
});
export type SendEmailInput = z.output<typeof sendEmailInput>;

export const listEmailsInput = listInput.extend({
  sort: z.enum(['created']).optional(),
  status: z.enum(EMAIL_STATUSES).optional(),
  clientId: id.optional(),
});
export type ListEmailsInput = z.output<typeof listEmailsInput>;

export const SMTP_SECURITIES = ['starttls', 'tls', 'none'] as const;
export type SmtpSecurity = (typeof SMTP_SECURITIES)[number];

const PORT_RANGE = 'Enter a port from 1 to 65535, such as 587';

export const mailSetUpInput = z.object({
  version,
  host: requiredText(253)
    .toLowerCase()
    .regex(
      /^([a-z\d][\w.-]*|[\da-f]*:[\da-f]*:[\da-f:]+)$/,
      'Enter a name such as smtp.gmail.com, with no port',
    ),
  port: z.int(PORT_RANGE).min(1, PORT_RANGE).max(65_535, PORT_RANGE),
  security: z.enum(SMTP_SECURITIES),
  username: text(255).default(''),
  /** Blank keeps the one that is stored. */
  password: z.string().max(1000, 'Use at most 1,000 characters').default(''),
  from: email,
});
export type MailSetUpInput = z.output<typeof mailSetUpInput>;

export const testEmailInput = z.object({ to: email });

/** `ana@example.com` or `Ana Cruz <ana@example.com>`. Null for anything else. */
export function readMailbox(mailbox: string): { name: string; address: string } | null {
  const [, name = '', address = mailbox] = /^([^<>]*)<([^<>]*)>$/.exec(mailbox.trim()) ?? [];
  if (!/^[^\s@<>(),;:"]+@[\w.-]+$/.test(address.trim())) return null;
  return { name: name.trim().replace(/^"(.*)"$/, '$1'), address: address.trim() };
}
