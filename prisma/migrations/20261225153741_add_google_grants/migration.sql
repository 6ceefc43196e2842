-- CreateEnum
CREATE TYPE "GoogleUse" AS ENUM ('mail', 'calendar');

-- CreateTable
CREATE TABLE "GmailAlias" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "address" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "grantId" UUID,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "GmailAlias_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GmailSync" (
    "grantId" UUID NOT NULL,
    "historyId" TEXT,
    "pageToken" TEXT,
    "since" TIMESTAMP(3) NOT NULL,
    "syncedAt" TIMESTAMP(3),
    "dueAt" TIMESTAMP(3) NOT NULL,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "problem" TEXT,
    "skipped" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "GmailSync_pkey" PRIMARY KEY ("grantId")
);

-- CreateTable
CREATE TABLE "GmailMessage" (
    "account" TEXT NOT NULL,
    "gmailId" TEXT NOT NULL,
    "threadId" TEXT NOT NULL,
    "emailId" UUID,
    "isOurs" BOOLEAN NOT NULL,

    CONSTRAINT "GmailMessage_pkey" PRIMARY KEY ("account","gmailId")
);

-- CreateTable
CREATE TABLE "GoogleGrant" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "use" "GoogleUse" NOT NULL,
    "account" TEXT NOT NULL,
    "sealedRefreshToken" TEXT,
    "sealedAccessToken" TEXT,
    "accessExpiresAt" TIMESTAMP(3),
    "problem" TEXT,
    "connectedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "GoogleGrant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GoogleSignIn" (
    "id" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "use" "GoogleUse" NOT NULL,
    "aliasId" UUID,
    "sealedVerifier" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "GoogleSignIn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GoogleRevocation" (
    "id" UUID NOT NULL,
    "account" TEXT NOT NULL,
    "sealedToken" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "GoogleRevocation_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "GmailAlias_address_key" ON "GmailAlias"("address");

-- CreateIndex
CREATE INDEX "GmailAlias_userId_idx" ON "GmailAlias"("userId");

-- CreateIndex
CREATE INDEX "GmailMessage_account_threadId_idx" ON "GmailMessage"("account", "threadId");

-- CreateIndex
CREATE INDEX "GmailMessage_emailId_idx" ON "GmailMessage"("emailId");

-- CreateIndex
CREATE UNIQUE INDEX "GoogleGrant_userId_use_account_key" ON "GoogleGrant"("userId", "use", "account");

-- CreateIndex
CREATE INDEX "GoogleSignIn_sessionId_idx" ON "GoogleSignIn"("sessionId");

-- AddForeignKey
ALTER TABLE "GmailAlias" ADD CONSTRAINT "GmailAlias_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GmailAlias" ADD CONSTRAINT "GmailAlias_grantId_fkey" FOREIGN KEY ("grantId") REFERENCES "GoogleGrant"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GmailSync" ADD CONSTRAINT "GmailSync_grantId_fkey" FOREIGN KEY ("grantId") REFERENCES "GoogleGrant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GoogleGrant" ADD CONSTRAINT "GoogleGrant_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GoogleSignIn" ADD CONSTRAINT "GoogleSignIn_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE UNIQUE INDEX "GoogleGrant_one_calendar" ON "GoogleGrant" ("userId") WHERE "use" = 'calendar';
