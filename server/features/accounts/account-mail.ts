import type { Context } from '#server/platform/context.ts';
import { formatInstant } from '#shared/days.ts';
import { isMailConfigured } from '../mail/mail-account.ts';
import { LINK_PLACEHOLDER, queueEmail } from '../mail/queue-email.ts';
import { agencySettings } from '../settings/agency.ts';
import { readSettings } from '../settings/setting.ts';

const IF_UNEXPECTED = 'If you did not expect this, tell your administrator at once.';

const when = (ctx: Context): string => `${formatInstant(ctx.clock.now())}, Manila time`;

async function mail(
  ctx: Context,
  to: string,
  subject: string,
  paragraphs: string[],
  linkId?: string,
): Promise<void> {
  // Otherwise a notice would wait in the outbox, and alarm its reader on the day that email is set up.
  if (!(await isMailConfigured(ctx))) return;
  const { name } = await readSettings(ctx, agencySettings);
  await queueEmail(ctx, {
    audience: 'account',
    to,
    subject: `${name}: ${subject}`,
    body: paragraphs.join('\n\n'),
    link: linkId ? { kind: 'account', id: linkId } : undefined,
  });
}

export function mailInvitation(ctx: Context, to: string, linkId: string): Promise<void> {
  const body = [
    'You are invited to join the team on Lakbay. Open this link to choose your password:',
    LINK_PLACEHOLDER,
    'It works once, for 7 days.',
  ];
  return mail(ctx, to, 'you are invited', body, linkId);
}

export function mailResetLink(ctx: Context, to: string, linkId: string): Promise<void> {
  const body = [
    'Open this link to choose a new password for Lakbay:',
    LINK_PLACEHOLDER,
    'It works once, for an hour. If you did not ask for it, ignore this email: your password has not changed.',
  ];
  return mail(ctx, to, 'reset your password', body, linkId);
}

export function mailAddressLink(ctx: Context, to: string, linkId: string): Promise<void> {
  const body = [
    'Open this link to sign in to Lakbay with this address from now on:',
    LINK_PLACEHOLDER,
    'It works once, for a day. If you did not ask for it, ignore this email.',
  ];
  return mail(ctx, to, 'confirm your new email', body, linkId);
}

export function mailAddressChanged(ctx: Context, to: string, newAddress: string): Promise<void> {
  const news = `The email of your Lakbay account was changed to ${newAddress} on ${when(ctx)}.`;
  return mail(ctx, to, 'your email was changed', [news, IF_UNEXPECTED]);
}

export function mailPasswordChanged(ctx: Context, to: string): Promise<void> {
  const news = `The password of your Lakbay account was changed on ${when(ctx)}.`;
  return mail(ctx, to, 'your password was changed', [news, IF_UNEXPECTED]);
}

export function mailTwoStepOff(ctx: Context, to: string): Promise<void> {
  const news = `Two-step sign-in was turned off for your Lakbay account on ${when(ctx)}.`;
  return mail(ctx, to, 'two-step sign-in is off', [news, IF_UNEXPECTED]);
}
