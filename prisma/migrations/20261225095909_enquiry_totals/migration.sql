-- AlterTable
ALTER TABLE "Enquiry" ADD COLUMN     "quotedTotal" BIGINT;

-- CreateTable
CREATE TABLE "NotDuplicate" (
    "firstId" UUID NOT NULL,
    "secondId" UUID NOT NULL,

    CONSTRAINT "NotDuplicate_pkey" PRIMARY KEY ("firstId","secondId")
);

-- CreateIndex
CREATE INDEX "NotDuplicate_secondId_idx" ON "NotDuplicate"("secondId");

-- CreateIndex
CREATE INDEX "Enquiry_createdAt_id_idx" ON "Enquiry"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Enquiry_searchText_idx" ON "Enquiry" USING GIN ("searchText" gin_trgm_ops);

-- AddForeignKey
ALTER TABLE "NotDuplicate" ADD CONSTRAINT "NotDuplicate_firstId_fkey" FOREIGN KEY ("firstId") REFERENCES "Client"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "NotDuplicate" ADD CONSTRAINT "NotDuplicate_secondId_fkey" FOREIGN KEY ("secondId") REFERENCES "Client"("id") ON DELETE CASCADE ON UPDATE CASCADE;
