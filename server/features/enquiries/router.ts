import { needs } from '#server/platform/trpc.ts';
import {
  boardInput,
  createEnquiryInput,
  listEnquiriesInput,
  moveEnquiryInput,
  updateEnquiryInput,
} from '#shared/features/enquiries.ts';
import { byId } from '#shared/fields.ts';
import { moveEnquiry } from './move-enquiry.ts';
import { getEnquiry, listEnquiries, readBoard } from './read-enquiries.ts';
import { restoreEnquiry, trashEnquiry } from './trash-enquiry.ts';
import { createEnquiry, updateEnquiry } from './write-enquiry.ts';

export const enquiriesRouter = {
  board: needs('crm:view')
    .input(boardInput.prefault({}))
    .query(({ ctx, input }) => readBoard(ctx, input)),
  list: needs('crm:view')
    .input(listEnquiriesInput.prefault({}))
    .query(({ ctx, input }) => listEnquiries(ctx, input)),
  get: needs('crm:view')
    .input(byId)
    .query(({ ctx, input }) => getEnquiry(ctx, input.id)),
  create: needs('crm:create')
    .input(createEnquiryInput)
    .mutation(({ ctx, input }) => createEnquiry(ctx, input)),
  update: needs('crm:edit')
    .input(updateEnquiryInput)
    .mutation(({ ctx, input }) => updateEnquiry(ctx, input)),
  move: needs('crm:edit')
    .input(moveEnquiryInput)
    .mutation(({ ctx, input }) => moveEnquiry(ctx, input)),
  trash: needs('crm:delete')
    .input(byId)
    .mutation(({ ctx, input }) => trashEnquiry(ctx, input.id)),
  restore: needs('crm:delete')
    .input(byId)
    .mutation(({ ctx, input }) => restoreEnquiry(ctx, input.id)),
};
