-- CreateIndex
CREATE INDEX "Booking_endDate_idx" ON "Booking"("endDate");

-- Totals and smart-list counts read this instead of the wide table.
CREATE INDEX "Client_visible_idx" ON "Client" (id) INCLUDE (hotness, status, "lastContactAt", "ownerId")
  WHERE "trashedAt" IS NULL;
