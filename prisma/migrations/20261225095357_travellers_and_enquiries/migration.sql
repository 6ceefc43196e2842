-- CreateEnum
CREATE TYPE "MarketingConsent" AS ENUM ('not_asked', 'opted_in', 'opted_out');

-- CreateEnum
CREATE TYPE "EnquiryStage" AS ENUM ('new_lead', 'contacted', 'qualified', 'quote_sent', 'negotiating', 'contract_sent', 'booked', 'travelled', 'lost');

-- AlterTable
ALTER TABLE "Client" ADD COLUMN     "billingAddress" TEXT,
ADD COLUMN     "billingEmail" TEXT,
ADD COLUMN     "billingName" TEXT,
ADD COLUMN     "consentChangedAt" TIMESTAMP(3),
ADD COLUMN     "erasedAt" TIMESTAMP(3),
ADD COLUMN     "followUpDate" DATE,
ADD COLUMN     "followUpNote" TEXT,
ADD COLUMN     "health" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "lastContactAt" TIMESTAMP(3),
ADD COLUMN     "marketingConsent" "MarketingConsent" NOT NULL DEFAULT 'not_asked',
ADD COLUMN     "mergedIntoId" UUID,
ADD COLUMN     "paymentTermsDays" INTEGER,
ADD COLUMN     "preferences" TEXT,
ADD COLUMN     "tin" TEXT;

-- AlterTable
ALTER TABLE "Quote" ADD COLUMN     "enquiryId" UUID;

-- CreateTable
CREATE TABLE "Enquiry" (
    "id" UUID NOT NULL,
    "clientId" UUID NOT NULL,
    "ownerId" UUID NOT NULL,
    "stage" "EnquiryStage" NOT NULL DEFAULT 'new_lead',
    "lostReason" TEXT,
    "destination" TEXT NOT NULL,
    "startDate" DATE,
    "endDate" DATE,
    "adults" INTEGER,
    "children" INTEGER,
    "budget" BIGINT,
    "notes" TEXT,
    "searchText" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "movedAt" TIMESTAMP(3) NOT NULL,
    "trashedAt" TIMESTAMP(3),

    CONSTRAINT "Enquiry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Traveller" (
    "id" UUID NOT NULL,
    "clientId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "birthDate" DATE,
    "nationality" TEXT,
    "passportNumber" TEXT,
    "passportExpiry" DATE,
    "visas" JSONB NOT NULL DEFAULT '[]',
    "frequentFlyers" JSONB NOT NULL DEFAULT '[]',
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "trashedAt" TIMESTAMP(3),

    CONSTRAINT "Traveller_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Enquiry_stage_movedAt_id_idx" ON "Enquiry"("stage", "movedAt", "id");

-- CreateIndex
CREATE INDEX "Enquiry_clientId_createdAt_idx" ON "Enquiry"("clientId", "createdAt");

-- CreateIndex
CREATE INDEX "Enquiry_ownerId_idx" ON "Enquiry"("ownerId");

-- CreateIndex
CREATE INDEX "Traveller_clientId_idx" ON "Traveller"("clientId");

-- CreateIndex
CREATE INDEX "Traveller_passportExpiry_idx" ON "Traveller"("passportExpiry");

-- CreateIndex
CREATE INDEX "Client_health_id_idx" ON "Client"("health", "id");

-- CreateIndex
CREATE INDEX "Client_followUpDate_idx" ON "Client"("followUpDate");

-- CreateIndex
CREATE INDEX "Quote_enquiryId_idx" ON "Quote"("enquiryId");

-- AddForeignKey
ALTER TABLE "Client" ADD CONSTRAINT "Client_mergedIntoId_fkey" FOREIGN KEY ("mergedIntoId") REFERENCES "Client"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Enquiry" ADD CONSTRAINT "Enquiry_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Enquiry" ADD CONSTRAINT "Enquiry_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Quote" ADD CONSTRAINT "Quote_enquiryId_fkey" FOREIGN KEY ("enquiryId") REFERENCES "Enquiry"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Traveller" ADD CONSTRAINT "Traveller_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
