-- DropIndex
DROP INDEX "GmailMessage_emailId_idx";

-- AlterTable
ALTER TABLE "GmailSync" ADD COLUMN     "retries" JSONB NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "GmailMessage" DROP COLUMN "emailId";
