import { sealContract, sealContractJob, unsealedContracts } from '#server/features/signing/seal-contract.ts';
import { defineJob } from '../job.ts';

export const sealContracts = defineJob({
  type: sealContractJob,
  run: ({ ctx }, { contractId }) => sealContract(ctx, contractId),
  due: unsealedContracts,
});
