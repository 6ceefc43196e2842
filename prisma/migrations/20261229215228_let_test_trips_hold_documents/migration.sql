
ALTER TABLE "Document"
  DROP CONSTRAINT "Document_test_has_booking",
  ADD CONSTRAINT "Document_test_has_record" CHECK ("testUserId" IS NULL OR "bookingId" IS NOT NULL OR "tripId" IS NOT NULL);
