-- CreateEnum
CREATE TYPE "AgeGroup" AS ENUM ('adult', 'child');

-- AlterTable
ALTER TABLE "Quote" ADD COLUMN     "adults" INTEGER,
ADD COLUMN     "children" INTEGER,
ADD COLUMN     "chosenOption" INTEGER,
ADD COLUMN     "exclusions" TEXT,
ADD COLUMN     "inclusions" TEXT,
ADD COLUMN     "packagePrice" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "plan" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "sentAt" TIMESTAMP(3),
ADD COLUMN     "terms" TEXT;

-- AlterTable
ALTER TABLE "QuoteOption" ADD COLUMN     "name" TEXT;

-- AlterTable
ALTER TABLE "QuoteLine" ADD COLUMN     "ageGroup" "AgeGroup";

-- CreateTable
CREATE TABLE "BookingInstalment" (
    "bookingId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "dueDate" DATE NOT NULL,
    "amount" BIGINT NOT NULL,

    CONSTRAINT "BookingInstalment_pkey" PRIMARY KEY ("bookingId","position")
);

-- CreateTable
CREATE TABLE "InvoiceInstalment" (
    "invoiceId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "dueDate" DATE NOT NULL,
    "amount" BIGINT NOT NULL,
    "settled" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "InvoiceInstalment_pkey" PRIMARY KEY ("invoiceId","position")
);

-- CreateTable
CREATE TABLE "QuoteRevision" (
    "quoteId" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "status" "QuoteStatus" NOT NULL,
    "title" TEXT NOT NULL,
    "destination" TEXT,
    "startDate" DATE,
    "endDate" DATE,
    "validUntil" DATE,
    "currency" "Currency" NOT NULL,
    "exchangeRate" DECIMAL(12,8) NOT NULL,
    "adults" INTEGER,
    "children" INTEGER,
    "inclusions" TEXT,
    "exclusions" TEXT,
    "terms" TEXT,
    "packagePrice" BOOLEAN NOT NULL,
    "plan" JSONB NOT NULL,
    "sentAt" TIMESTAMP(3),

    CONSTRAINT "QuoteRevision_pkey" PRIMARY KEY ("quoteId","revision")
);

-- AddForeignKey
ALTER TABLE "BookingInstalment" ADD CONSTRAINT "BookingInstalment_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "InvoiceInstalment" ADD CONSTRAINT "InvoiceInstalment_invoiceId_fkey" FOREIGN KEY ("invoiceId") REFERENCES "Invoice"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QuoteRevision" ADD CONSTRAINT "QuoteRevision_quoteId_fkey" FOREIGN KEY ("quoteId") REFERENCES "Quote"("id") ON DELETE CASCADE ON UPDATE CASCADE;

UPDATE "Quote" SET "chosenOption" = 0 WHERE status = 'accepted';

ALTER TABLE "BookingInstalment" ADD CONSTRAINT booking_instalment_is_positive CHECK (amount > 0);
ALTER TABLE "InvoiceInstalment" ADD CONSTRAINT invoice_instalment_is_positive CHECK (amount > 0);

-- An instalment is settled once the balance is no more than those after it.
CREATE FUNCTION settle_instalments() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "InvoiceInstalment" i SET settled = NEW.balance <= (
    SELECT coalesce(sum(amount), 0) FROM "InvoiceInstalment" WHERE "invoiceId" = NEW.id AND position > i.position
  ) WHERE "invoiceId" = NEW.id;
  RETURN NULL;
END $$;

CREATE TRIGGER settle_instalments AFTER UPDATE OF balance ON "Invoice"
  FOR EACH ROW EXECUTE FUNCTION settle_instalments();
CREATE TRIGGER frozen BEFORE UPDATE ON "InvoiceInstalment" FOR EACH ROW EXECUTE FUNCTION keep_row('settled');
