-- AlterTable
ALTER TABLE "AssistantTurn" ADD COLUMN     "links" JSONB NOT NULL DEFAULT '[]';

-- CreateTable
CREATE TABLE "DailyStanding" (
    "day" DATE NOT NULL,
    "healthy" INTEGER NOT NULL,
    "atRisk" INTEGER NOT NULL,
    "needsAttention" INTEGER NOT NULL,
    "openEnquiries" INTEGER NOT NULL,
    "pipelineValue" BIGINT NOT NULL,

    CONSTRAINT "DailyStanding_pkey" PRIMARY KEY ("day")
);
