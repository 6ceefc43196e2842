import { startService } from './http.ts';

export const SEMAPHORE_KEY = 'fake-semaphore-key';

/** Semaphore's `/messages`, for an account with one approved sender name and no default. */
export async function startSemaphore() {
  const texts: { number: string; message: string }[] = [];
  const service = await startService(({ path, body }) => {
    if (path !== '/api/v4/messages') return { status: 404 };
    const {
      apikey,
      number = '',
      message = '',
      sendername,
    } = Object.fromEntries(new URLSearchParams(body.toString()));
    if (apikey !== SEMAPHORE_KEY) return { status: 200, json: { apikey: [`The key ${apikey} is invalid.`] } };
    if (!/^09\d{9}$/.test(number))
      return { status: 200, json: { number: ['The number format is invalid.'] } };
    if (sendername !== 'BIYAHE')
      return { status: 500, json: [{ senderName: 'No active sender name found.' }] };
    if (!/^test/i.test(message)) texts.push({ number, message });
    const recipient = `63${number.slice(1)}`;
    return { status: 200, json: [{ message_id: texts.length, recipient, message, status: 'Pending' }] };
  });

  return {
    ...service,
    apiRoot: `${service.url}/api/v4`,
    texts,
    reset() {
      service.reset();
      texts.length = 0;
    },
  };
}
