-- AlterTable
ALTER TABLE "TaxYear" ADD COLUMN     "vatWarningPercent" INTEGER NOT NULL DEFAULT 80;

ALTER TABLE "TaxYear" ADD CONSTRAINT vat_warning_is_a_percent CHECK ("vatWarningPercent" BETWEEN 1 AND 100);
