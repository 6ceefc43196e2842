import { attachmentMakers } from '#server/mounts/attachment-makers.ts';
import { linkMakers } from '#server/mounts/link-makers.ts';
import { mailSenders } from '#server/mounts/mail-senders.ts';
import { sendChecks } from '#server/mounts/send-checks.ts';
import { deliverEmail, dueEmails } from '#server/features/mail/deliver-email.ts';
import { deliverEmailJob } from '#server/features/mail/queue-email.ts';
import { defineJob } from '../job.ts';

export const deliverEmails = defineJob({
  type: deliverEmailJob,
  run: ({ ctx }, { emailId }) =>
    deliverEmail(ctx, linkMakers, emailId, {
      attachments: attachmentMakers,
      checks: sendChecks,
      senders: mailSenders,
    }),
  due: dueEmails,
});
