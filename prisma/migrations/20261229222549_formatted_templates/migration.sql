-- AlterTable
ALTER TABLE "EmailTemplate" ADD COLUMN     "isHtml" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN     "isHtml" BOOLEAN NOT NULL DEFAULT false;
