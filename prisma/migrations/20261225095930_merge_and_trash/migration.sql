ALTER TABLE "NotDuplicate" ADD CONSTRAINT pair_is_in_order CHECK ("firstId" < "secondId");
ALTER TABLE "Client" ADD CONSTRAINT gone_client_is_hidden
  CHECK ("trashedAt" IS NOT NULL OR ("mergedIntoId" IS NULL AND "erasedAt" IS NULL));

CREATE INDEX "Client_trash_idx" ON "Client" ("trashedAt", id) WHERE "trashedAt" IS NOT NULL;
CREATE INDEX "Client_merged_idx" ON "Client" ("mergedIntoId") WHERE "mergedIntoId" IS NOT NULL;

-- A new row waits for a merge of its client that is under way, and then goes to the client who was kept.
-- With the argument 'live', it is refused when the client has meanwhile been trashed or erased.
CREATE FUNCTION follow_client() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
  kept uuid;
  hidden boolean;
BEGIN
  LOOP
    SELECT "mergedIntoId", "trashedAt" IS NOT NULL INTO kept, hidden
    FROM "Client" WHERE id = NEW."clientId" FOR KEY SHARE;
    EXIT WHEN kept IS NULL;
    NEW."clientId" := kept;
  END LOOP;
  IF hidden AND TG_ARGV[0] = 'live' THEN
    RAISE EXCEPTION 'client_is_gone';
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER follow_client BEFORE INSERT ON "Booking" FOR EACH ROW EXECUTE FUNCTION follow_client('live');
CREATE TRIGGER follow_client BEFORE INSERT ON "Email" FOR EACH ROW EXECUTE FUNCTION follow_client('live');
CREATE TRIGGER follow_client BEFORE INSERT ON "Enquiry" FOR EACH ROW EXECUTE FUNCTION follow_client('live');
CREATE TRIGGER follow_client BEFORE INSERT ON "Invoice" FOR EACH ROW EXECUTE FUNCTION follow_client('live');
CREATE TRIGGER follow_client BEFORE INSERT ON "Note" FOR EACH ROW EXECUTE FUNCTION follow_client();
CREATE TRIGGER follow_client BEFORE INSERT ON "Payment" FOR EACH ROW EXECUTE FUNCTION follow_client('live');
CREATE TRIGGER follow_client BEFORE INSERT ON "Quote" FOR EACH ROW EXECUTE FUNCTION follow_client('live');
CREATE TRIGGER follow_client BEFORE INSERT ON "Traveller" FOR EACH ROW EXECUTE FUNCTION follow_client('live');
CREATE TRIGGER follow_client BEFORE INSERT ON "JournalLine" FOR EACH ROW EXECUTE FUNCTION follow_client();
CREATE TRIGGER follow_client BEFORE INSERT ON "Notification" FOR EACH ROW EXECUTE FUNCTION follow_client();
-- An imported client is made in the same transaction as its event, so nobody can be merging it.
CREATE TRIGGER follow_client BEFORE INSERT ON "Event"
  FOR EACH ROW WHEN (NEW."clientId" IS NOT NULL AND NEW.type <> 'client.imported') EXECUTE FUNCTION follow_client();
