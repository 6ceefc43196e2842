import * as z from 'zod';
import { adminOnly, needs } from '#server/platform/trpc.ts';
import { listEmailsInput, mailSetUpInput, sendEmailInput, testEmailInput } from '#shared/features/mail.ts';
import { byId, version } from '#shared/fields.ts';
import { listDeliveries, listEmails } from './read-emails.ts';
import { resendEmail } from './resend-email.ts';
import { sendEmail } from './send-email.ts';
import { getMailSetUp, sendTestEmail, setUpMail, turnOffMail } from './set-up-mail.ts';

export const emailsRouter = {
  list: needs('emails:view')
    .input(listEmailsInput)
    .query(({ ctx, input }) => listEmails(ctx, input)),
  send: needs('emails:create')
    .input(sendEmailInput)
    .mutation(({ ctx, input }) => sendEmail(ctx, input)),
};

export const mailRouter = {
  setUp: adminOnly.query(({ ctx }) => getMailSetUp(ctx)),
  save: adminOnly.input(mailSetUpInput).mutation(({ ctx, input }) => setUpMail(ctx, input)),
  turnOff: adminOnly
    .input(z.object({ version }))
    .mutation(({ ctx, input }) => turnOffMail(ctx, input.version)),
  sendTest: adminOnly.input(testEmailInput).mutation(({ ctx, input }) => sendTestEmail(ctx, input.to)),
  deliveries: adminOnly
    .meta({ polling: true })
    .input(listEmailsInput)
    .query(({ ctx, input }) => listDeliveries(ctx, input)),
  resend: adminOnly.input(byId).mutation(({ ctx, input }) => resendEmail(ctx, input.id)),
};
