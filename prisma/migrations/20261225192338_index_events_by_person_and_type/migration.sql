-- CreateIndex
CREATE INDEX "Event_actorId_recordType_occurredAt_id_idx" ON "Event"("actorId", "recordType", "occurredAt", "id");
