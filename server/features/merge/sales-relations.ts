import { type Db, Prisma } from '#server/platform/db/client.ts';
import type { ClientRelation, OwnedFile } from './client-relation.ts';

const ERASED = 'Erased';
const BLANK_REASONS = Prisma.sql`
  reason = ${ERASED}, "voidReason" = CASE WHEN "voidReason" IS NOT NULL THEN ${ERASED} END`;
const BY_NUMBER = { number: 'asc' } as const;
const IN_ORDER = { orderBy: { position: 'asc' } } as const;

/** Amounts stay, since the books refer to them. */
async function blankBookings(db: Db, clientId: string): Promise<void> {
  await db.$executeRaw`
    UPDATE "Booking" SET title = ${ERASED}, destination = NULL, "startDate" = NULL, "endDate" = NULL, "quoteId" = NULL,
      "cancelReason" = CASE WHEN "cancelReason" IS NOT NULL THEN ${ERASED} END,
      "searchText" = lower(number), version = version + 1
    WHERE "clientId" = ${clientId}::uuid`;
  await db.saleLine.updateMany({
    where: { booking: { clientId } },
    data: { description: ERASED, startDate: null, endDate: null, confirmationNumber: null },
  });
  await db.saleLine.updateMany({
    where: { booking: { clientId }, cancelReason: { not: null } },
    data: { cancelReason: ERASED },
  });
  await db.bookingTraveller.deleteMany({ where: { booking: { clientId } } });
  await db.changeRequest.deleteMany({ where: { booking: { clientId } } });
}

async function blankInvoices(db: Db, clientId: string): Promise<void> {
  await db.saleLine.updateMany({
    where: { invoiceLines: { some: { invoice: { clientId } } }, bookingId: null },
    data: { description: ERASED, startDate: null, endDate: null },
  });
  await db.invoiceLine.updateMany({
    where: { invoice: { clientId, issueDate: null } },
    data: { description: ERASED },
  });
  await db.invoice.updateMany({
    where: { clientId, voidReason: { not: null } },
    data: { voidReason: ERASED },
  });
  await db.$executeRaw`
    UPDATE "Invoice" SET "orderReference" = NULL, "searchText" = lower(number)
    WHERE "clientId" = ${clientId}::uuid AND "issueDate" IS NULL`;
  await db.$executeRaw`
    UPDATE "CreditNote" SET ${BLANK_REASONS} WHERE "invoiceId" IN (SELECT id FROM "Invoice" WHERE "clientId" = ${clientId}::uuid)`;
  // A test invoice is no document, but is frozen like one, so it can only be deleted.
  const tests = { clientId, testUserId: { not: null } };
  const lines = await db.saleLine.findMany({
    where: { bookingId: null, invoiceLines: { some: { invoice: tests } } },
  });
  await db.invoice.deleteMany({ where: tests });
  await db.saleLine.deleteMany({ where: { id: { in: lines.map(({ id }) => id) } } });
}

async function blankPayments(db: Db, clientId: string): Promise<void> {
  await db.$executeRaw`
    UPDATE "Payment" SET description = NULL, reason = CASE WHEN reason IS NOT NULL THEN ${ERASED} END,
      "searchText" = lower(concat_ws(' ', number, reference))
    WHERE "clientId" = ${clientId}::uuid`;
  await db.$executeRaw`
    UPDATE "Refund" SET ${BLANK_REASONS} WHERE "paymentId" IN (SELECT id FROM "Payment" WHERE "clientId" = ${clientId}::uuid)`;
}

/** A Form 2307 backs a tax credit that the agency claimed, so it outlasts an erasure. */
async function paymentFiles(db: Db, clientId: string): Promise<OwnedFile[]> {
  const files = await db.paymentFile.findMany({
    where: { payment: { clientId } },
    include: { payment: { select: { number: true } }, file: true },
    orderBy: { id: 'asc' },
  });
  return files.map(({ kind, payment, file }) => ({
    id: file.id,
    name: `${payment.number} ${kind === 'proof' ? 'proof' : 'Form 2307'}.${file.contentType.split('/')[1]}`,
    kept: kind === 'form_2307',
  }));
}

/** The part of `CLIENT_RELATIONS` from the enquiry to the books. */
export const SALES_RELATIONS: Record<`${Prisma.ModelName}.${string}`, ClientRelation> = {
  'Booking.clientId': {
    merge: 'move',
    download: {
      section: 'bookings',
      read: ({ db }, clientId) =>
        db.booking.findMany({
          where: { clientId, testUserId: null },
          include: {
            lines: IN_ORDER,
            instalments: IN_ORDER,
            travellers: {
              // Another client's traveller is not this client's data.
              where: { traveller: { clientId } },
              include: { traveller: { select: { name: true } }, lines: true },
            },
          },
          orderBy: BY_NUMBER,
        }),
    },
    erase: {
      run: blankBookings,
      stays: {
        noun: ['booking', 'bookings'],
        holding: 'only the number and amounts',
        count: (db, clientId) => db.booking.count({ where: { clientId, testUserId: null } }),
      },
    },
  },
  'Quote.clientId': {
    merge: 'move',
    download: {
      section: 'quotes',
      read: ({ db }, clientId) =>
        db.quote.findMany({
          where: { clientId, testUserId: null },
          include: { earlier: true, options: { ...IN_ORDER, include: { lines: IN_ORDER } } },
          orderBy: BY_NUMBER,
        }),
    },
    erase: {
      run: (db, clientId) => db.quote.deleteMany({ where: { clientId } }),
      goes: {
        noun: ['quote', 'quotes'],
        count: (db, clientId) => db.quote.count({ where: { clientId, testUserId: null } }),
      },
    },
  },
  'Enquiry.clientId': {
    merge: 'move',
    download: {
      section: 'enquiries',
      read: ({ db }, clientId) => db.enquiry.findMany({ where: { clientId }, orderBy: { createdAt: 'asc' } }),
    },
    erase: {
      run: (db, clientId) => db.enquiry.deleteMany({ where: { clientId } }),
      goes: {
        noun: ['enquiry', 'enquiries'],
        count: (db, clientId) => db.enquiry.count({ where: { clientId } }),
      },
    },
  },
  'Invoice.clientId': {
    merge: 'move',
    download: {
      section: 'invoices',
      read: ({ db }, clientId) =>
        db.invoice.findMany({
          where: { clientId, testUserId: null },
          include: { lines: IN_ORDER, instalments: IN_ORDER, creditNotes: { orderBy: BY_NUMBER } },
          orderBy: BY_NUMBER,
        }),
    },
    erase: {
      run: blankInvoices,
      stays: {
        noun: ['issued invoice', 'issued invoices'],
        holding: 'the name, address, TIN and lines as billed, which tax records must show',
        count: (db, clientId) =>
          db.invoice.count({ where: { clientId, testUserId: null, issueDate: { not: null } } }),
      },
    },
  },
  'Payment.clientId': {
    merge: 'move',
    download: {
      section: 'payments',
      read: async ({ db }, clientId) => {
        const payments = await db.payment.findMany({
          where: { clientId },
          include: {
            allocations: { select: { invoice: { select: { number: true } } } },
            refunds: { omit: { credit: true, deposit: true }, orderBy: BY_NUMBER },
          },
          orderBy: BY_NUMBER,
        });
        return payments.map(({ allocations, ...payment }) => ({
          ...payment,
          invoices: allocations.map(({ invoice }) => invoice.number),
        }));
      },
    },
    erase: {
      run: blankPayments,
      stays: {
        noun: ['payment', 'payments'],
        holding: 'the date, amount, method, reference, refunds and any Form 2307',
        count: (db, clientId) => db.payment.count({ where: { clientId } }),
      },
    },
    files: paymentFiles,
  },
  'JournalLine.clientId': {
    merge: 'move',
    download: { leftOut: 'It restates the invoices and payments, with the agency’s own costs.' },
    erase: { untouched: 'It holds amounts and no text.' },
  },
};
