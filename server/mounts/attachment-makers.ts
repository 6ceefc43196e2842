import type { AttachmentMakers } from '#server/features/mail/queue-email.ts';

/** The PDFs that an email can carry, by kind. */
export const attachmentMakers: AttachmentMakers = {};
