-- CreateTable
CREATE TABLE "RequestHour" (
    "hour" TIMESTAMP(3) NOT NULL,
    "area" TEXT NOT NULL,
    "requests" INTEGER NOT NULL,
    "errors" INTEGER NOT NULL,
    "totalMs" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "RequestHour_pkey" PRIMARY KEY ("hour","area")
);

-- CreateTable
CREATE TABLE "AliveMinute" (
    "minute" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AliveMinute_pkey" PRIMARY KEY ("minute")
);

-- CreateIndex
CREATE INDEX "Event_occurredAt_id_idx" ON "Event"("occurredAt", "id");

-- CreateIndex
CREATE INDEX "Event_actorId_occurredAt_id_idx" ON "Event"("actorId", "occurredAt", "id");

-- CreateIndex
CREATE INDEX "Event_recordType_occurredAt_id_idx" ON "Event"("recordType", "occurredAt", "id");
