
-- Filters that few rows pass.
CREATE INDEX "Email_unread_idx" ON "Email" ("sendAt", id) WHERE status = 'received' AND "readAt" IS NULL;
CREATE INDEX "Payment_unusual_idx" ON "Payment" (date, id)
  WHERE credit > 0 OR deposit > 0 OR refunded > 0 OR "taxWithheld" > 0;
