-- DropIndex
DROP INDEX "JournalLine_cashAccountId_day_id_idx";

-- CreateIndex
CREATE INDEX "Enquiry_movedAt_id_idx" ON "Enquiry"("movedAt", "id");

-- CreateIndex
CREATE INDEX "Task_movedAt_id_idx" ON "Task"("movedAt", "id");

-- A list's total is counted from a narrow index of the rows in view, whose repeated keys PostgreSQL stores once.
CREATE INDEX "Client_count_idx" ON "Client" (status, hotness, "ownerId") WHERE "trashedAt" IS NULL;
CREATE INDEX "Client_tags_idx" ON "Client" USING gin (tags) WHERE "trashedAt" IS NULL;
CREATE INDEX "Enquiry_count_idx" ON "Enquiry" (stage, "ownerId") WHERE "trashedAt" IS NULL;
CREATE INDEX "Quote_count_idx" ON "Quote" (status, "ownerId") WHERE "trashedAt" IS NULL AND "testUserId" IS NULL;
CREATE INDEX "Booking_count_idx" ON "Booking" (status, "ownerId") WHERE "testUserId" IS NULL;
CREATE INDEX "Invoice_count_idx" ON "Invoice" ("issueDate", status) WHERE "testUserId" IS NULL;
CREATE INDEX "Task_count_idx" ON "Task" (status, "assigneeId", priority) WHERE "trashedAt" IS NULL AND "testUserId" IS NULL;
CREATE INDEX "Email_count_idx" ON "Email" (status, audience, "purposeKind", "authorId", "isFinancial", needs);

-- The few rows that a total leaves out.
CREATE INDEX "Event_test_idx" ON "Event" ("testUserId") WHERE "testUserId" IS NOT NULL;

-- An account's movements are counted and added up without reading the journal itself.
CREATE INDEX "JournalLine_movements_idx" ON "JournalLine" ("cashAccountId", day, "entryId") INCLUDE (amount)
  WHERE "cashAccountId" IS NOT NULL;
