import type { FastifyReply } from 'fastify';
import { sendFile } from '../storage/send-file.ts';

export function sendPdf(reply: FastifyReply, bytes: Buffer, name: string): FastifyReply {
  return sendFile(reply, { bytes, contentType: 'application/pdf' }, { name: `${name}.pdf` });
}
