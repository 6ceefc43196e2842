import { publicRoute } from '#server/platform/http/routes.ts';
import { needs, publicProcedure } from '#server/platform/trpc.ts';
import {
  emailTemplateFields,
  previewEmailInput,
  UNSUBSCRIBE_PAGE,
  unsubscribeInput,
  updateEmailTemplateInput,
} from '#shared/features/email-templates.ts';
import { byId } from '#shared/fields.ts';
import { previewEmail } from './preview-email.ts';
import {
  createEmailTemplate,
  listEmailTemplates,
  shelveEmailTemplate,
  updateEmailTemplate,
} from './templates.ts';
import { openSubscription, resubscribe, unsubscribe } from './unsubscribe.ts';

const reader = needs('tools_settings:view', 'emails:view', 'marketing:view');

export const emailTemplatesRouter = {
  list: reader.query(({ ctx }) => listEmailTemplates(ctx)),
  // A mutation, because its text is too long for an address.
  preview: reader.input(previewEmailInput).mutation(({ ctx, input }) => previewEmail(ctx, input)),
  create: needs('tools_settings:create')
    .input(emailTemplateFields)
    .mutation(({ ctx, input }) => createEmailTemplate(ctx, input)),
  update: needs('tools_settings:edit')
    .input(updateEmailTemplateInput)
    .mutation(({ ctx, input }) => updateEmailTemplate(ctx, input)),
  remove: needs('tools_settings:delete')
    .input(byId)
    .mutation(({ ctx, input }) => shelveEmailTemplate(ctx, input.id, 'removed')),
  restore: needs('tools_settings:delete')
    .input(byId)
    .mutation(({ ctx, input }) => shelveEmailTemplate(ctx, input.id, 'restored')),
};

const byToken = publicProcedure.input(unsubscribeInput);

export const subscriptionRouter = {
  open: byToken.mutation(({ ctx, input }) => openSubscription(ctx, input.token)),
  unsubscribe: byToken.mutation(({ ctx, input }) => unsubscribe(ctx, input.token)),
  resubscribe: byToken.mutation(({ ctx, input }) => resubscribe(ctx, input.token)),
};

/** What a mail app's own Unsubscribe button posts to. */
export const oneClickRoute = publicRoute(
  { method: 'POST', url: `${UNSUBSCRIBE_PAGE}/:token`, maxBytes: 4096, anyBody: true },
  async (ctx, request) => {
    await unsubscribe(ctx, unsubscribeInput.parse(request.params).token);
    return { ok: true };
  },
);
