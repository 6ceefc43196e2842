-- CreateEnum
CREATE TYPE "OpeningKind" AS ENUM ('account', 'invoice', 'deposit', 'payable');

-- CreateTable
CREATE TABLE "OpeningBalance" (
    "id" UUID NOT NULL,
    "kind" "OpeningKind" NOT NULL,
    "cashAccountId" UUID,
    "invoiceId" UUID,
    "paymentId" UUID,
    "saleLineId" UUID,
    "amount" BIGINT NOT NULL,
    "currency" "Currency" NOT NULL,
    "baseAmount" BIGINT NOT NULL,
    "takenBackAt" TIMESTAMP(3),
    "idempotencyKey" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "OpeningBalance_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "OpeningBalance_invoiceId_key" ON "OpeningBalance"("invoiceId");

-- CreateIndex
CREATE UNIQUE INDEX "OpeningBalance_paymentId_key" ON "OpeningBalance"("paymentId");

-- CreateIndex
CREATE UNIQUE INDEX "OpeningBalance_saleLineId_key" ON "OpeningBalance"("saleLineId");

-- CreateIndex
CREATE UNIQUE INDEX "OpeningBalance_idempotencyKey_key" ON "OpeningBalance"("idempotencyKey");

-- CreateIndex
CREATE INDEX "OpeningBalance_kind_createdAt_id_idx" ON "OpeningBalance"("kind", "createdAt", "id");

-- AddForeignKey
ALTER TABLE "OpeningBalance" ADD CONSTRAINT "OpeningBalance_cashAccountId_fkey" FOREIGN KEY ("cashAccountId") REFERENCES "CashAccount"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OpeningBalance" ADD CONSTRAINT "OpeningBalance_invoiceId_fkey" FOREIGN KEY ("invoiceId") REFERENCES "Invoice"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OpeningBalance" ADD CONSTRAINT "OpeningBalance_paymentId_fkey" FOREIGN KEY ("paymentId") REFERENCES "Payment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OpeningBalance" ADD CONSTRAINT "OpeningBalance_saleLineId_fkey" FOREIGN KEY ("saleLineId") REFERENCES "SaleLine"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "OpeningBalance"
  ADD CONSTRAINT opening_balance_names_its_record CHECK (
    (kind = 'account') = ("cashAccountId" IS NOT NULL) AND (kind = 'invoice') = ("invoiceId" IS NOT NULL) AND
    (kind = 'deposit') = ("paymentId" IS NOT NULL) AND (kind = 'payable') = ("saleLineId" IS NOT NULL)
  ),
  ADD CONSTRAINT opening_balance_has_an_amount CHECK (amount > 0 OR (kind = 'account' AND amount < 0));

CREATE TRIGGER frozen BEFORE UPDATE OR DELETE ON "OpeningBalance" FOR EACH ROW EXECUTE FUNCTION keep_row('takenBackAt');
