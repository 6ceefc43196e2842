import * as z from 'zod';
import {
  networkFailure,
  outcomeOfStatus,
  retryAfterOf,
  SEND_TIMEOUT_MS,
  type SendResult,
} from './send-result.ts';

/** Two texts' worth, so that no notice costs more than two credits. */
const MAX_LENGTH = 306;

export interface SmsAccount {
  apiRoot: string;
  apiKey: string;
  senderName: string;
}

const accepted = z.tuple([
  z.object({ message_id: z.union([z.number(), z.string()]), status: z.string().default('') }),
]);
const byField = z.record(z.string(), z.union([z.string(), z.array(z.string())]));
const complaints = z.union([byField, z.array(byField)]);

const PLAIN: Record<string, string> = {
  '₱': 'PHP ',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
};

/** One character outside the SMS alphabet cuts a text from 160 characters to 70. Names in other scripts are kept. */
function smsText(text: string): string {
  const plain = text
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize('NFC')
    .replace(/[₱‘’“”–—]/g, (mark) => PLAIN[mark] ?? mark);
  const characters = Array.from(plain);
  return characters.length > MAX_LENGTH ? `${characters.slice(0, MAX_LENGTH - 3).join('')}...` : plain;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function resultOf(reply: Response, body: unknown, now: Date): SendResult {
  const status = accepted.safeParse(body).data?.[0].status;
  if (reply.ok && status !== undefined) {
    return /^(failed|refunded)$/i.test(status)
      ? { outcome: 'refused', problem: `Semaphore marked it ${status}.` }
      : { outcome: 'sent' };
  }

  // Semaphore complains by field, sometimes with status 200 and sometimes with 500.
  const fields = [complaints.safeParse(body).data ?? []].flat();
  const reasons = fields.flatMap((each) => Object.values(each).flat()).join(' ');
  const problem = reasons || `Semaphore answered ${reply.status}, with no message id.`;
  if (reply.ok) return { outcome: reasons ? 'refused' : 'unknown', problem };
  if (fields.some((each) => 'senderName' in each)) return { outcome: 'refused', problem };
  const outcome = outcomeOfStatus(reply.status);
  return outcome === 'deferred'
    ? { outcome, problem, retryAfterSeconds: retryAfterOf(reply, now) }
    : { outcome, problem };
}

/** `mobile` is in E.164. Semaphore silently drops a text that starts with "TEST", so each starts with our name. */
export async function sendBySms(
  account: SmsAccount,
  mobile: string,
  text: string,
  now: Date,
): Promise<SendResult> {
  const { apiRoot, apiKey, senderName } = account;
  const form = new URLSearchParams({
    apikey: apiKey,
    number: mobile.replace('+63', '0'),
    message: smsText(`Lakbay: ${text}`),
    ...(senderName && { sendername: senderName }),
  });
  try {
    const reply = await fetch(`${apiRoot}/messages`, {
      method: 'POST',
      body: form,
      redirect: 'manual',
      signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
    });
    const result = resultOf(reply, parseJson(await reply.text()), now);
    return result.outcome === 'sent'
      ? result
      : { ...result, problem: result.problem.replaceAll(apiKey, '…') };
  } catch (error) {
    return networkFailure('Semaphore', error);
  }
}
