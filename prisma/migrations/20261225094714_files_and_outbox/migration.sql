-- CreateEnum
CREATE TYPE "EmailStatus" AS ENUM ('draft', 'pending', 'sending', 'sent', 'failed', 'outcome_unknown', 'expired', 'received');

-- CreateEnum
CREATE TYPE "EmailAudience" AS ENUM ('staff', 'account');

-- CreateTable
CREATE TABLE "StoredFile" (
    "id" UUID NOT NULL,
    "contentType" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "StoredFile_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Email" (
    "id" UUID NOT NULL,
    "audience" "EmailAudience" NOT NULL,
    "status" "EmailStatus" NOT NULL,
    "to" TEXT[],
    "cc" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "bcc" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "from" TEXT,
    "subject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "linkKind" TEXT,
    "linkId" TEXT,
    "clientId" UUID,
    "authorId" UUID,
    "sendAt" TIMESTAMP(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "attemptedAt" TIMESTAMP(3),
    "sentAt" TIMESTAMP(3),
    "rejected" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "problem" TEXT,
    "searchText" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Email_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Email_status_sendAt_idx" ON "Email"("status", "sendAt");

-- CreateIndex
CREATE INDEX "Email_createdAt_id_idx" ON "Email"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Email_clientId_idx" ON "Email"("clientId");

-- CreateIndex
CREATE INDEX "Email_searchText_idx" ON "Email" USING GIN ("searchText" gin_trgm_ops);

-- AddForeignKey
ALTER TABLE "Email" ADD CONSTRAINT "Email_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Email" ADD CONSTRAINT "Email_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Email"
  ADD CONSTRAINT email_link_whole CHECK (("linkKind" IS NULL) = ("linkId" IS NULL)),
  ADD CONSTRAINT email_sent_when CHECK (status <> 'sent' OR "sentAt" IS NOT NULL),
  ADD CONSTRAINT email_sending_since CHECK (status <> 'sending' OR "attemptedAt" IS NOT NULL),
  ADD CONSTRAINT account_mail_has_no_client CHECK (audience <> 'account' OR "clientId" IS NULL);
