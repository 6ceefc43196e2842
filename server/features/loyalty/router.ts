import { found } from '#server/platform/errors.ts';
import { needs } from '#server/platform/trpc.ts';
import { withReason } from '#shared/features/invoices.ts';
import {
  adjustInput,
  byClient,
  enrolManyInput,
  fulfilInput,
  ledgerInput,
  listMembersInput,
  listRedemptionsInput,
  requestInput,
  rewardFields,
  saveProgrammeInput,
  sendMilesStatementInput,
  socialInput,
  updateRewardInput,
} from '#shared/features/loyalty.ts';
import { byId } from '#shared/fields.ts';
import { approveRedemption, cancelRedemption, rejectRedemption } from './decide-redemption.ts';
import { enrolClients } from './enrol.ts';
import { fulfilRedemption, invoicesForReward } from './fulfil-redemption.ts';
import { adjustMiles, rewardSocial } from './give-miles.ts';
import { sendMilesStatement } from './miles-statement.ts';
import { readProgramme } from './programme.ts';
import { readLedger } from './read-ledger.ts';
import { getMember, listMembers, membershipOf } from './read-members.ts';
import { listRedemptions } from './read-redemptions.ts';
import { requestRedemption } from './request-redemption.ts';
import { createReward, listRewards, updateReward } from './rewards.ts';
import { saveProgramme } from './save-programme.ts';

const viewer = needs('marketing:view');
const creator = needs('marketing:create');
const editor = needs('marketing:edit');
const requester = needs('crm:edit', 'marketing:edit');

export const loyaltyRouter = {
  get: viewer.input(byClient).query(({ ctx, input }) => membershipOf(ctx, input.clientId)),
  member: viewer.input(byId).query(({ ctx, input }) => getMember(ctx, input.id)),
  members: viewer.input(listMembersInput.prefault({})).query(({ ctx, input }) => listMembers(ctx, input)),
  ledger: viewer.input(ledgerInput).query(({ ctx, input }) => readLedger(ctx, input)),
  enrol: creator.input(byClient).mutation(async ({ ctx, input: { clientId } }) => {
    await enrolClients(ctx, [clientId]);
    return found(await membershipOf(ctx, clientId), 'client');
  }),
  enrolMany: creator.input(enrolManyInput).mutation(async ({ ctx, input: { ids } }) => {
    const { length: enrolled } = await enrolClients(ctx, ids);
    return { enrolled, skipped: new Set(ids).size - enrolled };
  }),
  social: creator.input(socialInput).mutation(({ ctx, input }) => rewardSocial(ctx, input)),
  adjust: editor.input(adjustInput).mutation(({ ctx, input }) => adjustMiles(ctx, input)),
  sendStatement: viewer
    .input(sendMilesStatementInput)
    .mutation(({ ctx, input }) => sendMilesStatement(ctx, input)),
  settings: viewer.query(({ ctx }) => readProgramme(ctx)),
  saveSettings: editor.input(saveProgrammeInput).mutation(({ ctx, input }) => saveProgramme(ctx, input)),

  rewards: {
    list: viewer.query(({ ctx }) => listRewards(ctx)),
    create: creator.input(rewardFields).mutation(({ ctx, input }) => createReward(ctx, input)),
    update: editor.input(updateRewardInput).mutation(({ ctx, input }) => updateReward(ctx, input)),
  },

  redemptions: {
    list: viewer
      .input(listRedemptionsInput.prefault({}))
      .query(({ ctx, input }) => listRedemptions(ctx, input)),
    request: requester.input(requestInput).mutation(({ ctx, input }) => requestRedemption(ctx, input)),
    approve: editor.input(byId).mutation(({ ctx, input }) => approveRedemption(ctx, input.id)),
    reject: editor.input(withReason).mutation(({ ctx, input }) => rejectRedemption(ctx, input)),
    cancel: requester.input(withReason).mutation(({ ctx, input }) => cancelRedemption(ctx, input)),
    invoices: editor.input(byId).query(({ ctx, input }) => invoicesForReward(ctx, input.id)),
    fulfil: requester.input(fulfilInput).mutation(({ ctx, input }) => fulfilRedemption(ctx, input)),
  },
};
