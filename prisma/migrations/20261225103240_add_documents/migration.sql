-- CreateEnum
CREATE TYPE "DocumentType" AS ENUM ('passport', 'visa', 'ticket', 'voucher', 'itinerary', 'insurance', 'contract', 'invoice', 'receipt', 'permit', 'other');

-- CreateEnum
CREATE TYPE "DocumentStatus" AS ENUM ('received', 'verified', 'rejected', 'archived');

-- CreateEnum
CREATE TYPE "DocumentFormat" AS ENUM ('image', 'pdf', 'text', 'other');

-- CreateEnum
CREATE TYPE "DocumentReading" AS ENUM ('pending', 'whole', 'partial', 'no_text', 'locked', 'unreadable', 'withheld');

-- AlterTable
ALTER TABLE "StoredFile" ADD COLUMN     "sealed" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Document" (
    "id" UUID NOT NULL,
    "clientId" UUID,
    "bookingId" UUID,
    "travellerId" UUID,
    "fileId" UUID NOT NULL,
    "fileName" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "type" "DocumentType" NOT NULL,
    "status" "DocumentStatus" NOT NULL,
    "format" "DocumentFormat" NOT NULL,
    "reading" "DocumentReading" NOT NULL,
    "sortName" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "content" TEXT NOT NULL DEFAULT '',
    "testUserId" UUID,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "trashedAt" TIMESTAMP(3),

    CONSTRAINT "Document_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Document_fileId_key" ON "Document"("fileId");

-- CreateIndex
CREATE INDEX "Document_createdAt_id_idx" ON "Document"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Document_sortName_id_idx" ON "Document"("sortName", "id");

-- CreateIndex
CREATE INDEX "Document_clientId_idx" ON "Document"("clientId");

-- CreateIndex
CREATE INDEX "Document_bookingId_idx" ON "Document"("bookingId");

-- CreateIndex
CREATE INDEX "Document_travellerId_idx" ON "Document"("travellerId");

-- CreateIndex
CREATE INDEX "Document_reading_idx" ON "Document"("reading");

-- CreateIndex
CREATE INDEX "Document_searchText_idx" ON "Document" USING GIN ("searchText" gin_trgm_ops);

-- CreateIndex
CREATE INDEX "Document_content_idx" ON "Document" USING GIN ("content" gin_trgm_ops);

-- AddForeignKey
ALTER TABLE "Document" ADD CONSTRAINT "Document_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Document" ADD CONSTRAINT "Document_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Document" ADD CONSTRAINT "Document_travellerId_fkey" FOREIGN KEY ("travellerId") REFERENCES "Traveller"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Document" ADD CONSTRAINT "Document_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Document"
  ADD CONSTRAINT "Document_passport_unread" CHECK ("type" <> 'passport' OR ("content" = '' AND "reading" = 'withheld')),
  ADD CONSTRAINT "Document_has_client" CHECK ("clientId" IS NOT NULL OR ("bookingId" IS NULL AND "travellerId" IS NULL)),
  ADD CONSTRAINT "Document_test_has_booking" CHECK ("testUserId" IS NULL OR "bookingId" IS NOT NULL);

CREATE TRIGGER follow_client BEFORE INSERT OR UPDATE OF "clientId" ON "Document"
  FOR EACH ROW WHEN (NEW."clientId" IS NOT NULL) EXECUTE FUNCTION follow_client('live');
