import type { Api } from '#tests/support/browser.ts';
import { makeClient } from '#tests/support/sales.ts';

const BODY = '# Terms\nThis is between {{agency.name}} and {{client.name}}.\n\nThe price is ₱48,500.00.';

export const tokenIn = (text: string) => /\/contract-sign\/([\w-]+)/.exec(text)[1];

export async function makeContract(api: Api, input = {}) {
  const clientId = input.clientId ?? (await makeClient(api)).id;
  return api.contracts.create.mutate({ title: 'Japan agreement', body: BODY, ...input, clientId });
}

export async function sendContract(api: Api, input = {}) {
  const contract = await makeContract(api, input);
  const { signUrl } = await api.contracts.send.mutate({ id: contract.id });
  return { ...contract, token: tokenIn(signUrl), pdfUrl: `/pdf/contracts/${contract.id}` };
}

export async function signContract(api: Api, input = {}, name = 'María Muñoz') {
  const contract = await sendContract(api, input);
  await api.signing.sign.mutate({ token: contract.token, name, consent: true });
  return contract;
}
