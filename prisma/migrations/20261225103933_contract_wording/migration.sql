-- AlterTable
ALTER TABLE "Contract" ADD COLUMN     "wording" JSONB;
