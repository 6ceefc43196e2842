-- CreateEnum
CREATE TYPE "VoucherKind" AS ENUM ('transfer', 'expense', 'manual');

-- CreateEnum
CREATE TYPE "ExpenseCategory" AS ENUM ('rent', 'utilities', 'salaries', 'marketing', 'supplies', 'transport', 'software', 'permits', 'professional_fees', 'bank_charges', 'other');

-- AlterTable
ALTER TABLE "CashAccount" ADD COLUMN     "retired" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "ClosedMonth" ADD COLUMN     "note" TEXT,
ADD COLUMN     "statements" JSONB NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "Invoice" ADD COLUMN     "billedTin" TEXT,
ADD COLUMN     "credited" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "nextDueDate" DATE NOT NULL DEFAULT CURRENT_TIMESTAMP,
ADD COLUMN     "opening" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "orderReference" TEXT,
ADD COLUMN     "registeredNumber" TEXT;

-- AlterTable
ALTER TABLE "Email" ADD COLUMN     "attachmentId" TEXT,
ADD COLUMN     "attachmentKind" TEXT,
ADD COLUMN     "isFinancial" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Voucher" (
    "id" UUID NOT NULL,
    "kind" "VoucherKind" NOT NULL,
    "number" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "amount" BIGINT NOT NULL,
    "fee" BIGINT NOT NULL DEFAULT 0,
    "fromAccountId" UUID,
    "toAccountId" UUID,
    "category" "ExpenseCategory",
    "payee" TEXT,
    "description" TEXT,
    "receiptId" UUID,
    "voidReason" TEXT,
    "recordedById" UUID NOT NULL,
    "idempotencyKey" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Voucher_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CreditNote" (
    "id" UUID NOT NULL,
    "number" TEXT NOT NULL,
    "invoiceId" UUID NOT NULL,
    "date" DATE NOT NULL,
    "reason" TEXT NOT NULL,
    "total" BIGINT NOT NULL,
    "baseTotal" BIGINT NOT NULL,
    "baseCleared" BIGINT NOT NULL,
    "voidedAt" TIMESTAMP(3),
    "voidReason" TEXT,
    "idempotencyKey" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "CreditNote_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CreditNoteLine" (
    "creditNoteId" UUID NOT NULL,
    "invoiceLineId" UUID NOT NULL,
    "amount" BIGINT NOT NULL,
    "baseAmount" BIGINT NOT NULL,
    "cost" BIGINT NOT NULL,
    "baseCost" BIGINT NOT NULL,

    CONSTRAINT "CreditNoteLine_pkey" PRIMARY KEY ("creditNoteId","invoiceLineId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Voucher_number_key" ON "Voucher"("number");

-- CreateIndex
CREATE UNIQUE INDEX "Voucher_receiptId_key" ON "Voucher"("receiptId");

-- CreateIndex
CREATE UNIQUE INDEX "Voucher_idempotencyKey_key" ON "Voucher"("idempotencyKey");

-- CreateIndex
CREATE INDEX "Voucher_kind_date_id_idx" ON "Voucher"("kind", "date", "id");

-- CreateIndex
CREATE INDEX "Voucher_kind_amount_id_idx" ON "Voucher"("kind", "amount", "id");

-- CreateIndex
CREATE UNIQUE INDEX "CreditNote_number_key" ON "CreditNote"("number");

-- CreateIndex
CREATE UNIQUE INDEX "CreditNote_idempotencyKey_key" ON "CreditNote"("idempotencyKey");

-- CreateIndex
CREATE INDEX "CreditNote_invoiceId_idx" ON "CreditNote"("invoiceId");

-- CreateIndex
CREATE INDEX "CreditNoteLine_invoiceLineId_idx" ON "CreditNoteLine"("invoiceLineId");

-- CreateIndex
CREATE INDEX "JournalLine_cashAccountId_day_id_idx" ON "JournalLine"("cashAccountId", "day", "id");

-- CreateIndex
CREATE INDEX "Invoice_nextDueDate_id_idx" ON "Invoice"("nextDueDate", "id");

-- AddForeignKey
ALTER TABLE "Voucher" ADD CONSTRAINT "Voucher_fromAccountId_fkey" FOREIGN KEY ("fromAccountId") REFERENCES "CashAccount"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Voucher" ADD CONSTRAINT "Voucher_toAccountId_fkey" FOREIGN KEY ("toAccountId") REFERENCES "CashAccount"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Voucher" ADD CONSTRAINT "Voucher_receiptId_fkey" FOREIGN KEY ("receiptId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Voucher" ADD CONSTRAINT "Voucher_recordedById_fkey" FOREIGN KEY ("recordedById") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CreditNote" ADD CONSTRAINT "CreditNote_invoiceId_fkey" FOREIGN KEY ("invoiceId") REFERENCES "Invoice"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CreditNoteLine" ADD CONSTRAINT "CreditNoteLine_creditNoteId_fkey" FOREIGN KEY ("creditNoteId") REFERENCES "CreditNote"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CreditNoteLine" ADD CONSTRAINT "CreditNoteLine_invoiceLineId_fkey" FOREIGN KEY ("invoiceLineId") REFERENCES "InvoiceLine"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CashAccount" ADD CONSTRAINT retired_account_takes_no_payments CHECK (NOT retired OR cardinality(methods) = 0);
ALTER TABLE "Voucher"
  ADD CONSTRAINT voucher_amounts CHECK (amount > 0 AND fee >= 0),
  ADD CONSTRAINT voucher_fits_its_kind CHECK (
    (kind = 'manual') = ("fromAccountId" IS NULL)
    AND (kind = 'transfer') = ("toAccountId" IS NOT NULL)
    AND (kind = 'expense') = (category IS NOT NULL)
    AND "fromAccountId" <> "toAccountId"
  );
CREATE TRIGGER voided_not_deleted BEFORE UPDATE OR DELETE ON "Voucher"
  FOR EACH ROW EXECUTE FUNCTION keep_row('voidReason', 'receiptId', 'payee', 'description', 'searchText');
