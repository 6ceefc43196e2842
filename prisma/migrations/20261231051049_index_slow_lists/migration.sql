-- CreateIndex
CREATE INDEX "Email_authorId_sendAt_id_idx" ON "Email"("authorId", "sendAt", "id");

-- CreateIndex
CREATE INDEX "Payment_method_idx" ON "Payment"("method");

-- Totals that are read from an index alone.
CREATE INDEX "Trip_count_idx" ON "Trip" (status) WHERE "trashedAt" IS NULL AND "testUserId" IS NULL;
CREATE INDEX "Client_contact_idx" ON "Client" ("lastContactAt") WHERE "trashedAt" IS NULL;

-- Filters that few rows pass.
CREATE INDEX "Trip_trash_idx" ON "Trip" ("trashedAt", id) WHERE "trashedAt" IS NOT NULL;
CREATE INDEX "SaleLine_uncosted_idx" ON "SaleLine" ("bookingId") WHERE kind = 'standard' AND "unitCost" IS NULL;
