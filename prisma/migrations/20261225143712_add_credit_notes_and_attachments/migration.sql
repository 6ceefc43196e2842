-- CreateEnum
CREATE TYPE "TaxBasis" AS ENUM ('collected', 'invoiced');

-- CreateTable
CREATE TABLE "SaleChange" (
    "id" BIGSERIAL NOT NULL,
    "saleId" UUID NOT NULL,
    "day" DATE NOT NULL,
    "collected" BIGINT NOT NULL,
    "earned" BIGINT NOT NULL,
    "fromSuppliers" BIGINT NOT NULL,
    "exchange" BIGINT NOT NULL,
    "held" BIGINT NOT NULL,
    "unbilledPrice" BIGINT NOT NULL,
    "unbilledMargin" BIGINT NOT NULL,

    CONSTRAINT "SaleChange_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TaxYear" (
    "year" INTEGER NOT NULL,
    "basis" "TaxBasis" NOT NULL,
    "ratePercent" DECIMAL(7,4) NOT NULL,
    "allowance" BIGINT NOT NULL,
    "vatThreshold" BIGINT NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "TaxYear_pkey" PRIMARY KEY ("year")
);

-- CreateTable
CREATE TABLE "FiledQuarter" (
    "year" INTEGER NOT NULL,
    "quarter" INTEGER NOT NULL,
    "commission" BIGINT NOT NULL,
    "collected" BIGINT NOT NULL,
    "withheld" BIGINT NOT NULL,
    "paid" BIGINT NOT NULL,

    CONSTRAINT "FiledQuarter_pkey" PRIMARY KEY ("year","quarter")
);

-- CreateTable
CREATE TABLE "TaxPayment" (
    "id" UUID NOT NULL,
    "year" INTEGER NOT NULL,
    "quarter" INTEGER NOT NULL,
    "date" DATE NOT NULL,
    "amount" BIGINT NOT NULL,
    "cashAccountId" UUID NOT NULL,
    "reference" TEXT,
    "voidReason" TEXT,
    "idempotencyKey" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "TaxPayment_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SaleChange_saleId_day_idx" ON "SaleChange"("saleId", "day");

-- CreateIndex
CREATE INDEX "SaleChange_day_idx" ON "SaleChange"("day");

-- CreateIndex
CREATE UNIQUE INDEX "TaxPayment_idempotencyKey_key" ON "TaxPayment"("idempotencyKey");

-- CreateIndex
CREATE INDEX "TaxPayment_year_quarter_idx" ON "TaxPayment"("year", "quarter");

-- AddForeignKey
ALTER TABLE "TaxPayment" ADD CONSTRAINT "TaxPayment_cashAccountId_fkey" FOREIGN KEY ("cashAccountId") REFERENCES "CashAccount"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

DROP TRIGGER frozen_once_issued ON "Invoice";

CREATE FUNCTION find_next_due_date() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW."nextDueDate" := coalesce((
    SELECT min(i."dueDate") FROM "InvoiceInstalment" i WHERE i."invoiceId" = NEW.id AND NEW.balance > (
      SELECT coalesce(sum(amount), 0) FROM "InvoiceInstalment" WHERE "invoiceId" = NEW.id AND position > i.position
    )
  ), NEW."dueDate");
  RETURN NEW;
END $$;

CREATE TRIGGER next_due_date BEFORE INSERT OR UPDATE ON "Invoice" FOR EACH ROW EXECUTE FUNCTION find_next_due_date();
UPDATE "Invoice" SET "nextDueDate" = "dueDate";

CREATE TRIGGER frozen_once_issued BEFORE UPDATE ON "Invoice"
  FOR EACH ROW WHEN (OLD.status <> 'draft')
  EXECUTE FUNCTION keep_row(
    'status', 'balance', 'baseBalance', 'voidReason', 'version', 'clientId', 'searchText',
    'credited', 'nextDueDate', 'registeredNumber'
  );

ALTER TABLE "Invoice" ADD CONSTRAINT invoice_is_never_overcredited CHECK (credited BETWEEN 0 AND total);
ALTER TABLE "CreditNote" ADD CONSTRAINT credit_note_is_positive CHECK (total > 0 AND "baseTotal" >= 0 AND "baseCleared" >= 0);
ALTER TABLE "CreditNoteLine" ADD CONSTRAINT credit_note_line_is_positive CHECK (amount > 0 AND "baseAmount" >= 0 AND cost >= 0);
CREATE TRIGGER frozen BEFORE UPDATE ON "CreditNote" FOR EACH ROW EXECUTE FUNCTION keep_row('reason', 'voidedAt', 'voidReason');
CREATE TRIGGER frozen BEFORE UPDATE ON "CreditNoteLine" FOR EACH ROW EXECUTE FUNCTION keep_row();
