import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute, publicRoute } from '#server/platform/http/routes.ts';
import { sendPdf } from '#server/platform/pdf/send-pdf.ts';
import { publicProcedure } from '#server/platform/trpc.ts';
import { byToken } from '#shared/features/client-links.ts';
import { signedCopyPath } from '#shared/features/signature.ts';
import { declineInput, signInput } from '#shared/features/signing.ts';
import { byId } from '#shared/fields.ts';
import { requireContract } from '../contracts/read-contracts.ts';
import { declineContract, signContract } from './answer-contract.ts';
import { contractCopy, sealedCopy } from './contract-copy.ts';
import { contractBehind, openContract } from './signing-page.ts';

export const signingRouter = {
  // A mutation, since it notes the first viewing, and so that the token is in no address.
  open: publicProcedure.input(byToken).mutation(({ ctx, input }) => openContract(ctx, input.token)),
  sign: publicProcedure.input(signInput).mutation(({ ctx, input }) => signContract(ctx, input)),
  decline: publicProcedure.input(declineInput).mutation(({ ctx, input }) => declineContract(ctx, input)),
};

export const contractRoutes = [
  guardedRoute(
    guards.needs('crm:view'),
    { method: 'GET', url: '/pdf/contracts/:id' },
    async (ctx, request, reply) => {
      const contract = await requireContract(ctx, byId.parse(request.params).id);
      return sendPdf(reply, await contractCopy(ctx, contract), contract.number);
    },
  ),
  publicRoute({ method: 'GET', url: signedCopyPath(':token') }, async (ctx, request, reply) => {
    const contract = await contractBehind(ctx, byToken.parse(request.params).token);
    return sendPdf(reply, await sealedCopy(ctx, contract.id), contract.number);
  }),
];
