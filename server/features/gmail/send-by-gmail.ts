import { GoogleFailure } from '#server/integrations/google.ts';
import { MAX_MESSAGE_BYTES, OWN_ID_HEADER, readEnvelope, sendRaw } from '#server/integrations/google-mail.ts';
import { buildMessage } from '#server/integrations/smtp.ts';
import type { Context } from '#server/platform/context.ts';
import { sentenceFor } from '#server/platform/errors.ts';
import { callGoogle } from '../google/call-google.ts';
import type { Sender, SenderOutcome } from '../mail/queue-email.ts';

async function sendInThread(
  ctx: Context,
  grantId: string,
  raw: Buffer,
  threadId: string | null,
): ReturnType<typeof sendRaw> {
  try {
    return await callGoogle(ctx, grantId, (access) => sendRaw(access, raw, threadId));
  } catch (error) {
    // The thread was deleted, or is in a colleague's mailbox. The headers still join it for the recipient.
    if (threadId && error instanceof GoogleFailure && error.status === 404)
      return sendInThread(ctx, grantId, raw, null);
    throw error;
  }
}

function outcomeOf({ kind, status, message }: GoogleFailure, address: string): SenderOutcome {
  if (kind === 'reconnect')
    return { outcome: 'held', problem: `Reconnect ${address} to Google, on its owner’s profile.` };
  // Past the day's limit, Gmail answers 429 for hours.
  return { outcome: kind === 'blocked' || status === 429 ? 'held' : kind, problem: message };
}

export const sendByGmail: Sender = async (ctx, { alias: { address }, message, externalThreadId }) => {
  const grant = await ctx.db.gmailAlias.findUnique({ where: { address } }).grant();
  if (!grant) return { outcome: 'refused', problem: sentenceFor('GMAIL_NOT_CONNECTED', { address }) };
  const headers = { ...message.headers, [OWN_ID_HEADER]: message.messageId };
  const raw = await buildMessage({ ...message, headers }, { keepBcc: true });
  if (raw.length > MAX_MESSAGE_BYTES)
    return { outcome: 'refused', problem: 'Gmail takes up to 25 MB of attachments in one email.' };

  const sent = await sendInThread(ctx, grant.id, raw, externalThreadId).catch((error: unknown) => {
    if (error instanceof GoogleFailure) return error;
    throw error;
  });
  if (sent instanceof GoogleFailure) return outcomeOf(sent, address);
  if (!sent) return { outcome: 'unknown', problem: 'Google gave no answer that could be read.' };

  const { id, threadId } = sent;
  await ctx.db.gmailMessage.createMany({
    data: { account: grant.account, gmailId: id, threadId, isOurs: !message.inReplyTo },
    skipDuplicates: true,
  });
  // Answers will quote the Message-ID that Gmail gave it. It has gone, whether or not that can be read.
  const envelope = await callGoogle(ctx, grant.id, (access) => readEnvelope(access, id)).catch(() => null);
  return {
    outcome: 'sent',
    rejected: [],
    problem: null,
    messageId: envelope?.messageId,
    externalId: id,
    externalThreadId: threadId,
  };
};
