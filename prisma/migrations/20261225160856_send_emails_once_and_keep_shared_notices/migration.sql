-- AlterTable
ALTER TABLE "Email" ADD COLUMN     "idempotencyKey" TEXT;

-- AlterTable
ALTER TABLE "Notification" ADD COLUMN     "dismissed" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE UNIQUE INDEX "Email_idempotencyKey_key" ON "Email"("idempotencyKey");
