import { AppError } from '#server/platform/errors.ts';
import { needs } from '#server/platform/trpc.ts';
import {
  createContractInput,
  listContractsInput,
  previewContractInput,
  remindContractInput,
  sendContractInput,
  templateFields,
  updateContractInput,
  updateTemplateInput,
} from '#shared/features/contracts.ts';
import { byId } from '#shared/fields.ts';
import { can } from '#shared/permissions.ts';
import { withdrawContract } from './close-contract.ts';
import { previewContract } from './fill-contract.ts';
import { getContract } from './get-contract.ts';
import { listContracts } from './read-contracts.ts';
import { remindContract, sendContract } from './send-contract.ts';
import { createTemplate, listTemplates, shelveTemplate, updateTemplate } from './templates.ts';
import { trashContract } from './trash-contract.ts';
import { createContract, updateContract } from './write-contract.ts';

const reader = needs('crm:view', 'tools_settings:view');

export const contractsRouter = {
  list: needs('crm:view')
    .input(listContractsInput.prefault({}))
    .query(({ ctx, input }) => listContracts(ctx, input)),
  get: needs('crm:view')
    .input(byId)
    .query(({ ctx, input }) => getContract(ctx, input.id)),
  // It stores nothing, but a text this long does not fit in a query's address.
  preview: reader.input(previewContractInput).mutation(({ ctx, input }) => {
    if ((input.clientId ?? input.id) && !can(ctx.actor, 'crm:view')) throw new AppError('NOT_ALLOWED');
    return previewContract(ctx, input);
  }),
  create: needs('crm:create')
    .input(createContractInput)
    .mutation(({ ctx, input }) => createContract(ctx, input)),
  update: needs('crm:edit')
    .input(updateContractInput)
    .mutation(({ ctx, input }) => updateContract(ctx, input)),
  send: needs('crm:edit')
    .input(sendContractInput)
    .mutation(({ ctx, input }) => sendContract(ctx, input)),
  remind: needs('crm:edit')
    .input(remindContractInput)
    .mutation(({ ctx, input }) => remindContract(ctx, input)),
  withdraw: needs('crm:edit')
    .input(byId)
    .mutation(({ ctx, input }) => withdrawContract(ctx, input.id)),
  trash: needs('crm:delete')
    .input(byId)
    .mutation(({ ctx, input }) => trashContract(ctx, input.id)),
};

export const contractTemplatesRouter = {
  list: reader.query(({ ctx }) => listTemplates(ctx)),
  create: needs('tools_settings:create')
    .input(templateFields)
    .mutation(({ ctx, input }) => createTemplate(ctx, input)),
  update: needs('tools_settings:edit')
    .input(updateTemplateInput)
    .mutation(({ ctx, input }) => updateTemplate(ctx, input)),
  remove: needs('tools_settings:delete')
    .input(byId)
    .mutation(({ ctx, input }) => shelveTemplate(ctx, input.id, 'removed')),
  restore: needs('tools_settings:delete')
    .input(byId)
    .mutation(({ ctx, input }) => shelveTemplate(ctx, input.id, 'restored')),
};
