import { later } from '#server/platform/clock.ts';
import { type Context, inTransaction, VISITOR } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Contract } from '#server/platform/generated/client.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { dateToDay, type Day, DAY_MS } from '#shared/days.ts';
import { followClientLink } from '../client-links/links.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { SIGNING_LINK } from '../contracts/contract-mail.ts';
import { type Signature, signatureOf } from '../contracts/contract-view.ts';
import { awaitingSignature } from '../contracts/read-contracts.ts';
import { type AgencyView, getAgency } from '../settings/agency.ts';

/** How long after signing the link still gives the copy. */
const COPY_DAYS = 90;

interface SigningPage {
  agency: Pick<AgencyView, 'name' | 'logoUrl' | 'phone' | 'email'>;
  number: string;
  title: string;
  body: string;
  clientName: string | null;
  signByDate: Day | null;
  isTest: boolean;
  signature: Signature | null;
}

/** What is done through a link is the client's act, whoever is signed in on that browser. */
export function asClient<C extends Context>(ctx: C): C {
  return { ...ctx, actor: VISITOR };
}

export function contractBehind(ctx: RequestContext, token: string): Promise<Contract> {
  const justSigned = { signedAt: { gt: later(ctx.clock, -COPY_DAYS * DAY_MS) } };
  return followClientLink(ctx, SIGNING_LINK, token, (id) =>
    ctx.db.contract.findFirst({
      where: { id, client: visibleClients(), OR: [awaitingSignature(ctx), justSigned] },
    }),
  );
}

function noteFirstView(ctx: Context, id: string): Promise<void> {
  return inTransaction(asClient(ctx), async (ctx) => {
    const [contract] = await ctx.db.contract.updateManyAndReturn({
      where: { id, status: 'sent' },
      data: { status: 'viewed', viewedAt: ctx.clock.now() },
    });
    if (contract) await recordEvent(ctx, 'link.opened', contract, { number: contract.number });
  });
}

export async function openContract(ctx: RequestContext, token: string): Promise<SigningPage> {
  const contract = await contractBehind(ctx, token);
  const { id, status, number, title, body, clientName } = contract;
  if (status === 'sent') await noteFirstView(ctx, id);
  const { name, logoUrl, phone, email } = await getAgency(ctx);
  return {
    agency: { name, logoUrl, phone, email },
    number,
    title,
    body,
    clientName,
    signByDate: dateToDay(contract.signByDate),
    isTest: contract.testUserId !== null,
    signature: signatureOf(contract),
  };
}
