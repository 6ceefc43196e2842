-- AlterTable
ALTER TABLE "SaleLine" ADD COLUMN     "changeCount" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "waivedCost" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "waivedPenalty" BIGINT NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "CreditNoteLine" ADD COLUMN     "changeCount" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "RecentCall" (
    "id" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "sealedAnswer" BYTEA,

    CONSTRAINT "RecentCall_pkey" PRIMARY KEY ("id")
);

UPDATE "SaleLine" s SET
  "waivedCost" = CASE WHEN s.status = 'cancelled' THEN 0 ELSE round(w.cost * s.quantity / w.quantity) END,
  "changeCount" = (s.amount <> w.amount)::int
FROM (
  SELECT l."saleLineId", l.quantity, l.amount, sum(c.cost) AS cost
  FROM "CreditNoteLine" c JOIN "CreditNote" n ON n.id = c."creditNoteId" JOIN "InvoiceLine" l ON l.id = c."invoiceLineId"
  WHERE n."voidedAt" IS NULL AND NOT n."followsChange" GROUP BY l.id
) w WHERE w."saleLineId" = s.id;

ALTER TABLE "SaleLine" ADD CONSTRAINT sale_line_waived CHECK ("waivedCost" >= 0 AND "waivedPenalty" >= 0);
