-- CreateEnum
CREATE TYPE "PaymentFileKind" AS ENUM ('proof', 'form_2307');

-- AlterTable
ALTER TABLE "Payment" ADD COLUMN     "baseCredit" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "baseDeposit" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "baseTaxWithheld" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "credit" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "deposit" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "depositRate" DECIMAL(12,8),
ADD COLUMN     "fee" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "opening" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "refunded" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "taxWithheld" BIGINT NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "PaymentFile" (
    "id" UUID NOT NULL,
    "paymentId" UUID NOT NULL,
    "fileId" UUID NOT NULL,
    "kind" "PaymentFileKind" NOT NULL,

    CONSTRAINT "PaymentFile_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Refund" (
    "id" UUID NOT NULL,
    "number" TEXT NOT NULL,
    "paymentId" UUID NOT NULL,
    "cashAccountId" UUID NOT NULL,
    "date" DATE NOT NULL,
    "amount" BIGINT NOT NULL,
    "exchangeRate" DECIMAL(12,8) NOT NULL,
    "baseAmount" BIGINT NOT NULL,
    "credit" BIGINT NOT NULL,
    "baseCredit" BIGINT NOT NULL,
    "deposit" BIGINT NOT NULL,
    "baseDeposit" BIGINT NOT NULL,
    "reason" TEXT NOT NULL,
    "voidReason" TEXT,
    "idempotencyKey" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Refund_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RefundShare" (
    "refundId" UUID NOT NULL,
    "allocationId" UUID NOT NULL,
    "amount" BIGINT NOT NULL,
    "paymentAmount" BIGINT NOT NULL,
    "baseAmount" BIGINT NOT NULL,

    CONSTRAINT "RefundShare_pkey" PRIMARY KEY ("refundId","allocationId")
);

-- CreateTable
CREATE TABLE "CreditUse" (
    "idempotencyKey" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,

    CONSTRAINT "CreditUse_pkey" PRIMARY KEY ("idempotencyKey")
);

-- CreateIndex
CREATE UNIQUE INDEX "PaymentFile_fileId_key" ON "PaymentFile"("fileId");

-- CreateIndex
CREATE INDEX "PaymentFile_paymentId_idx" ON "PaymentFile"("paymentId");

-- CreateIndex
CREATE UNIQUE INDEX "Refund_number_key" ON "Refund"("number");

-- CreateIndex
CREATE UNIQUE INDEX "Refund_idempotencyKey_key" ON "Refund"("idempotencyKey");

-- CreateIndex
CREATE INDEX "Refund_paymentId_idx" ON "Refund"("paymentId");

-- CreateIndex
CREATE INDEX "Payment_reference_idx" ON "Payment"("reference");

-- AddForeignKey
ALTER TABLE "PaymentFile" ADD CONSTRAINT "PaymentFile_paymentId_fkey" FOREIGN KEY ("paymentId") REFERENCES "Payment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PaymentFile" ADD CONSTRAINT "PaymentFile_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Refund" ADD CONSTRAINT "Refund_paymentId_fkey" FOREIGN KEY ("paymentId") REFERENCES "Payment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Refund" ADD CONSTRAINT "Refund_cashAccountId_fkey" FOREIGN KEY ("cashAccountId") REFERENCES "CashAccount"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RefundShare" ADD CONSTRAINT "RefundShare_refundId_fkey" FOREIGN KEY ("refundId") REFERENCES "Refund"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RefundShare" ADD CONSTRAINT "RefundShare_allocationId_fkey" FOREIGN KEY ("allocationId") REFERENCES "Allocation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

DROP TRIGGER voided_not_deleted ON "Payment";

UPDATE "Payment" p SET
  credit = greatest(0, p.amount - (
    SELECT coalesce(sum("paymentAmount"), 0) FROM "Allocation" WHERE "paymentId" = p.id AND status = 'applied')),
  "baseCredit" = greatest(0, (
    SELECT coalesce(-sum(l.amount), 0) FROM "JournalLine" l JOIN "JournalEntry" e ON e.id = l."entryId"
    WHERE e."paymentId" = p.id AND l.account = 'client_credit'))
WHERE p.status = 'verified';

CREATE TRIGGER voided_not_deleted BEFORE UPDATE OR DELETE ON "Payment"
  FOR EACH ROW EXECUTE FUNCTION keep_row('status', 'reason', 'clientId', 'reference', 'description', 'searchText',
    'credit', 'baseCredit', 'deposit', 'baseDeposit', 'refunded');
CREATE TRIGGER voided_not_deleted BEFORE UPDATE OR DELETE ON "Refund"
  FOR EACH ROW EXECUTE FUNCTION keep_row('reason', 'voidReason');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "RefundShare"
  FOR EACH ROW EXECUTE FUNCTION keep_row();

ALTER TABLE "Payment"
  ADD CONSTRAINT payment_is_never_over_refunded CHECK (refunded BETWEEN 0 AND amount),
  ADD CONSTRAINT payment_is_never_overspent CHECK (
    least(credit, "baseCredit", deposit, "baseDeposit", "taxWithheld") >= 0
    AND credit + deposit + refunded <= amount + "taxWithheld"),
  ADD CONSTRAINT fee_is_part_of_the_payment CHECK (fee BETWEEN 0 AND amount);
ALTER TABLE "Refund" ADD CONSTRAINT refund_is_positive CHECK (amount > 0 AND "exchangeRate" > 0);
