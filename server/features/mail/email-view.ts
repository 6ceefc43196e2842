import type { Email } from '#server/platform/generated/client.ts';
import type { Instant } from '#shared/days.ts';
import type { EmailStatus } from '#shared/features/mail.ts';

/** How an email fared, without its text. */
export interface DeliveryView {
  id: string;
  audience: Email['audience'];
  status: EmailStatus;
  to: string[];
  subject: string;
  rejected: string[];
  problem: string | null;
  attempts: number;
  nextAttemptAt: Instant | null;
  sentAt: Instant | null;
  createdAt: Instant;
}

export interface EmailView extends DeliveryView {
  cc: string[];
  body: string;
  clientId: string | null;
}

export function deliveryView(email: Omit<Email, 'body' | 'html'>): DeliveryView {
  const { id, audience, status, to, subject, rejected, problem, attempts } = email;
  return {
    id,
    audience,
    status,
    to,
    subject,
    rejected,
    problem,
    attempts,
    nextAttemptAt: status === 'pending' ? email.sendAt.toISOString() : null,
    sentAt: email.sentAt?.toISOString() ?? null,
    createdAt: email.createdAt.toISOString(),
  };
}

export function emailView(email: Email): EmailView {
  return { ...deliveryView(email), cc: email.cc, body: email.body, clientId: email.clientId };
}
