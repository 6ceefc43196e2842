-- AlterTable
ALTER TABLE "Email" ADD COLUMN     "documentId" TEXT,
ADD COLUMN     "documentKind" TEXT,
ADD COLUMN     "expiresAt" TIMESTAMP(3),
ADD COLUMN     "externalId" TEXT,
ADD COLUMN     "externalThreadId" TEXT,
ADD COLUMN     "fromName" TEXT,
ADD COLUMN     "html" TEXT,
ADD COLUMN     "messageId" TEXT,
ADD COLUMN     "needs" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "purposeId" TEXT,
ADD COLUMN     "purposeKind" TEXT,
ADD COLUMN     "readAt" TIMESTAMP(3),
ADD COLUMN     "references" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "replyTo" TEXT,
ADD COLUMN     "sendAs" TEXT,
ADD COLUMN     "threadId" UUID NOT NULL DEFAULT gen_random_uuid(),
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "EmailAttachment" (
    "id" UUID NOT NULL,
    "emailId" UUID,
    "name" TEXT NOT NULL,
    "fileId" UUID,
    "recordKind" TEXT,
    "recordId" TEXT,
    "uploaderId" UUID,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "EmailAttachment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MailAlias" (
    "address" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "senderKind" TEXT NOT NULL,
    "userId" UUID NOT NULL,

    CONSTRAINT "MailAlias_pkey" PRIMARY KEY ("address")
);

-- CreateTable
CREATE TABLE "EmailSignature" (
    "userId" UUID NOT NULL,
    "html" TEXT NOT NULL,

    CONSTRAINT "EmailSignature_pkey" PRIMARY KEY ("userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "EmailAttachment_fileId_key" ON "EmailAttachment"("fileId");

-- CreateIndex
CREATE INDEX "EmailAttachment_emailId_idx" ON "EmailAttachment"("emailId");

-- CreateIndex
CREATE INDEX "MailAlias_userId_idx" ON "MailAlias"("userId");

-- CreateIndex
CREATE INDEX "Email_status_purposeKind_sendAt_id_idx" ON "Email"("status", "purposeKind", "sendAt", "id");

-- CreateIndex
CREATE INDEX "Email_purposeKind_purposeId_idx" ON "Email"("purposeKind", "purposeId");

-- CreateIndex
CREATE INDEX "Email_threadId_idx" ON "Email"("threadId");

-- CreateIndex
CREATE INDEX "Email_messageId_idx" ON "Email"("messageId");

-- CreateIndex
CREATE INDEX "Email_externalThreadId_idx" ON "Email"("externalThreadId");

-- CreateIndex
CREATE UNIQUE INDEX "Email_sendAs_externalId_key" ON "Email"("sendAs", "externalId");

-- AddForeignKey
ALTER TABLE "EmailAttachment" ADD CONSTRAINT "EmailAttachment_emailId_fkey" FOREIGN KEY ("emailId") REFERENCES "Email"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EmailAttachment" ADD CONSTRAINT "EmailAttachment_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EmailAttachment" ADD CONSTRAINT "EmailAttachment_uploaderId_fkey" FOREIGN KEY ("uploaderId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MailAlias" ADD CONSTRAINT "MailAlias_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EmailSignature" ADD CONSTRAINT "EmailSignature_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

UPDATE "Email" SET needs = '{operations:view}' WHERE "attachmentKind" = 'itinerary';

ALTER TABLE "Email"
  ADD CONSTRAINT email_purpose_whole CHECK (("purposeKind" IS NULL) = ("purposeId" IS NULL)),
  ADD CONSTRAINT email_document_whole CHECK (("documentKind" IS NULL) = ("documentId" IS NULL));

ALTER TABLE "EmailAttachment"
  ADD CONSTRAINT attachment_is_file_or_record
    CHECK (("recordKind" IS NULL) = ("recordId" IS NULL) AND ("fileId" IS NULL) <> ("recordId" IS NULL));

-- However an email goes, its files go with it. The daily run deletes bytes that no row names.
CREATE FUNCTION discard_attached_file() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM "StoredFile" WHERE id = OLD."fileId";
  RETURN NULL;
END $$;
CREATE TRIGGER discard_attached_file AFTER DELETE ON "EmailAttachment"
  FOR EACH ROW EXECUTE FUNCTION discard_attached_file();
