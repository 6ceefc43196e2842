import { needs } from '#server/platform/trpc.ts';
import { listEmailsInput, sendEmailInput } from '#shared/features/mail.ts';
import { listEmails } from './read-emails.ts';
import { sendEmail } from './send-email.ts';

export const emailsRouter = {
  list: needs('emails:view')
    .input(listEmailsInput)
    .query(({ ctx, input }) => listEmails(ctx, input)),
  send: needs('emails:create')
    .input(sendEmailInput)
    .mutation(({ ctx, input }) => sendEmail(ctx, input)),
};
