import type { Prisma } from '#server/platform/db/client.ts';
import type { Minor, Money } from '#shared/currency.ts';
import { dateToDay, type Day, type Instant } from '#shared/days.ts';
import type { Stage } from '#shared/features/enquiries.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import { PERSON_REF, personRef, type PersonRef } from '../users/user-view.ts';

export const ENQUIRY_SUMMARY_INCLUDE = { client: CLIENT_REF, owner: PERSON_REF } as const;

export interface EnquirySummary {
  id: string;
  clientId: string;
  client: ClientRef;
  owner: PersonRef;
  stage: Stage;
  lostReason: string | null;
  destination: string;
  startDate: Day | null;
  endDate: Day | null;
  adults: number | null;
  children: number | null;
  budget: Minor | null;
  quotedTotal: Minor | null;
  /** What it adds to its column: the quoted total once there is one, else the budget. */
  value: Minor | null;
  notes: string | null;
  trashed: boolean;
  version: number;
  createdAt: Instant;
  movedAt: Instant;
}

const minor = (amount: bigint | null): Minor | null => (amount === null ? null : Number(amount));

export function enquirySummary(
  enquiry: Prisma.EnquiryGetPayload<{ include: typeof ENQUIRY_SUMMARY_INCLUDE }>,
): EnquirySummary {
  const { id, clientId, client, stage, lostReason, destination, adults, children, notes, version } = enquiry;
  return {
    id,
    clientId,
    client,
    stage,
    lostReason,
    destination,
    adults,
    children,
    notes,
    version,
    owner: personRef(enquiry.owner),
    startDate: dateToDay(enquiry.startDate),
    endDate: dateToDay(enquiry.endDate),
    budget: minor(enquiry.budget),
    quotedTotal: minor(enquiry.quotedTotal),
    value: minor(enquiry.quotedTotal ?? enquiry.budget),
    trashed: enquiry.trashedAt !== null,
    createdAt: enquiry.createdAt.toISOString(),
    movedAt: enquiry.movedAt.toISOString(),
  };
}

export const ENQUIRY_INCLUDE = {
  ...ENQUIRY_SUMMARY_INCLUDE,
  quotes: {
    where: { trashedAt: null },
    include: { booking: { select: { id: true, number: true } } },
    orderBy: { id: 'desc' },
  },
} satisfies Prisma.EnquiryInclude;

interface QuoteRef {
  id: string;
  number: string;
  title: string;
  total: Money;
  booking: { id: string; number: string } | null;
}

export interface EnquiryView extends EnquirySummary {
  quotes: QuoteRef[];
}

export function enquiryView(
  enquiry: Prisma.EnquiryGetPayload<{ include: typeof ENQUIRY_INCLUDE }>,
): EnquiryView {
  return {
    ...enquirySummary(enquiry),
    quotes: enquiry.quotes.map(({ id, number, title, total, currency, booking }) => ({
      id,
      number,
      title,
      booking,
      total: { amount: Number(total), currency },
    })),
  };
}
