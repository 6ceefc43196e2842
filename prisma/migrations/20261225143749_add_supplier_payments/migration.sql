-- CreateEnum
CREATE TYPE "SupplierPaymentKind" AS ENUM ('payment', 'refund', 'commission');

-- AlterTable
ALTER TABLE "SaleLine" ADD COLUMN     "baseCommission" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "baseCommissionReceived" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "basePaid" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "claimDueDate" DATE,
ADD COLUMN     "commission" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "commissionReceived" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "cost" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "costVersion" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "opening" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "paid" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "supplierDueDate" DATE;

-- AlterTable
ALTER TABLE "Supplier" ADD COLUMN     "payDaysAfterSale" INTEGER,
ADD COLUMN     "payDaysBeforeTravel" INTEGER;

-- CreateTable
CREATE TABLE "SupplierPayment" (
    "id" UUID NOT NULL,
    "number" TEXT NOT NULL,
    "kind" "SupplierPaymentKind" NOT NULL,
    "supplierId" UUID,
    "cashAccountId" UUID NOT NULL,
    "date" DATE NOT NULL,
    "amount" BIGINT NOT NULL,
    "currency" "Currency" NOT NULL,
    "exchangeRate" DECIMAL(12,8) NOT NULL,
    "baseAmount" BIGINT NOT NULL,
    "withheld" BIGINT NOT NULL DEFAULT 0,
    "fee" BIGINT NOT NULL DEFAULT 0,
    "certificateId" UUID,
    "reference" TEXT,
    "voidedAt" TIMESTAMP(3),
    "voidReason" TEXT,
    "idempotencyKey" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SupplierPayment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SupplierPaymentShare" (
    "paymentId" UUID NOT NULL,
    "saleLineId" UUID NOT NULL,
    "amount" BIGINT NOT NULL,
    "baseAmount" BIGINT NOT NULL,

    CONSTRAINT "SupplierPaymentShare_pkey" PRIMARY KEY ("paymentId","saleLineId")
);

-- CreateIndex
CREATE UNIQUE INDEX "SupplierPayment_number_key" ON "SupplierPayment"("number");

-- CreateIndex
CREATE UNIQUE INDEX "SupplierPayment_idempotencyKey_key" ON "SupplierPayment"("idempotencyKey");

-- CreateIndex
CREATE INDEX "SupplierPayment_date_id_idx" ON "SupplierPayment"("date", "id");

-- CreateIndex
CREATE INDEX "SupplierPayment_baseAmount_id_idx" ON "SupplierPayment"("baseAmount", "id");

-- CreateIndex
CREATE INDEX "SupplierPayment_supplierId_idx" ON "SupplierPayment"("supplierId");

-- CreateIndex
CREATE INDEX "SupplierPayment_certificateId_idx" ON "SupplierPayment"("certificateId");

-- CreateIndex
CREATE INDEX "SupplierPaymentShare_saleLineId_idx" ON "SupplierPaymentShare"("saleLineId");

-- CreateIndex
CREATE INDEX "SaleLine_supplierId_idx" ON "SaleLine"("supplierId");

-- AddForeignKey
ALTER TABLE "SupplierPayment" ADD CONSTRAINT "SupplierPayment_supplierId_fkey" FOREIGN KEY ("supplierId") REFERENCES "Supplier"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SupplierPayment" ADD CONSTRAINT "SupplierPayment_cashAccountId_fkey" FOREIGN KEY ("cashAccountId") REFERENCES "CashAccount"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SupplierPayment" ADD CONSTRAINT "SupplierPayment_certificateId_fkey" FOREIGN KEY ("certificateId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SupplierPaymentShare" ADD CONSTRAINT "SupplierPaymentShare_paymentId_fkey" FOREIGN KEY ("paymentId") REFERENCES "SupplierPayment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SupplierPaymentShare" ADD CONSTRAINT "SupplierPaymentShare_saleLineId_fkey" FOREIGN KEY ("saleLineId") REFERENCES "SaleLine"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- A credit note lowers a pass-through line's cost, while its price as first sold stays.
ALTER TABLE "SaleLine" DROP CONSTRAINT sale_line_passes_through,
  ADD CONSTRAINT sale_line_supplier_amounts CHECK (cost >= 0 AND paid >= 0 AND "commissionReceived" BETWEEN 0 AND commission),
  ADD CONSTRAINT paid_direct_is_never_owed CHECK (kind <> 'paid_direct' OR (cost = 0 AND paid = 0));

CREATE FUNCTION first_cost(line "SaleLine") RETURNS bigint LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE line.kind
    WHEN 'pass_through' THEN line.amount
    WHEN 'paid_direct' THEN 0
    ELSE round(line.quantity * coalesce(line."unitCost", 0))::bigint
  END
$$;
CREATE FUNCTION set_first_cost() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.cost := first_cost(NEW);
  RETURN NEW;
END $$;
CREATE TRIGGER set_first_cost BEFORE INSERT ON "SaleLine"
  FOR EACH ROW WHEN (NEW.cost = 0 AND NEW."costVersion" = 1) EXECUTE FUNCTION set_first_cost();

UPDATE "SaleLine" line SET cost = first_cost(line), "supplierDueDate" = coalesce(
  (SELECT coalesce(line."startDate", "startDate", "createdAt"::date) FROM "Booking" WHERE id = line."bookingId" AND "testUserId" IS NULL),
  (SELECT min(coalesce(line."startDate", i."issueDate")) FROM "InvoiceLine" l JOIN "Invoice" i ON i.id = l."invoiceId"
    WHERE l."saleLineId" = line.id AND i."issueDate" IS NOT NULL AND i."testUserId" IS NULL));

CREATE INDEX sale_line_owed ON "SaleLine" ("supplierDueDate", id) WHERE cost > paid;
CREATE INDEX sale_line_claimed ON "SaleLine" ("claimDueDate", id) WHERE paid > cost OR commission > "commissionReceived";

ALTER TABLE "SupplierPayment" ADD CONSTRAINT supplier_payment_amounts CHECK (amount > 0 AND fee >= 0 AND withheld BETWEEN 0 AND "baseAmount");
ALTER TABLE "SupplierPaymentShare" ADD CONSTRAINT supplier_share_amount CHECK (amount > 0);
CREATE TRIGGER voided_not_deleted BEFORE UPDATE OR DELETE ON "SupplierPayment"
  FOR EACH ROW EXECUTE FUNCTION keep_row('voidedAt', 'voidReason', 'certificateId', 'reference', 'searchText');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "SupplierPaymentShare" FOR EACH ROW EXECUTE FUNCTION keep_row();
