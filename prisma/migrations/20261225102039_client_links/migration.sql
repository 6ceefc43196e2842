-- CreateTable
CREATE TABLE "ClientLink" (
    "tokenHash" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "recordId" UUID NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ClientLink_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateIndex
CREATE INDEX "ClientLink_recordId_idx" ON "ClientLink"("recordId");
