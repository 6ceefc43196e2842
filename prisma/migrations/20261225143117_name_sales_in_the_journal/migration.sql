-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "Account" ADD VALUE 'direct_sales';
ALTER TYPE "Account" ADD VALUE 'direct_cost';

-- AlterEnum
ALTER TYPE "EntryKind" ADD VALUE 'opening';

-- AlterTable
ALTER TABLE "JournalEntry" ADD COLUMN     "memo" TEXT,
ADD COLUMN     "sourceId" UUID;

-- AlterTable
ALTER TABLE "JournalLine" ADD COLUMN     "invoiceId" UUID,
ADD COLUMN     "saleId" UUID;

-- CreateIndex
CREATE INDEX "JournalEntry_sourceId_idx" ON "JournalEntry"("sourceId");

-- CreateIndex
CREATE INDEX "JournalLine_saleId_idx" ON "JournalLine"("saleId");

-- CreateIndex
CREATE INDEX "JournalLine_invoiceId_idx" ON "JournalLine"("invoiceId");
