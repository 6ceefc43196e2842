-- Folded text sorts byte by byte, so that the embedded database and a server agree.
ALTER TABLE "Client" ALTER COLUMN "sortName" TYPE text COLLATE "C";
ALTER TABLE "Supplier" ALTER COLUMN "sortName" TYPE text COLLATE "C";

CREATE INDEX "Event_pending_idx" ON "Event" (id) WHERE pending;

ALTER TABLE "Installation" ADD CONSTRAINT installation_has_one_row CHECK ("only");
ALTER TABLE "Client" ADD CONSTRAINT client_birthday_format CHECK (birthday ~ '^(\d{4}|-)-\d\d-\d\d$');
ALTER TABLE "ExchangeRate" ADD CONSTRAINT rate_is_positive CHECK (rate > 0 AND currency <> 'PHP');

ALTER TABLE "Quote"
  ADD CONSTRAINT quote_amounts CHECK (total >= 0 AND "exchangeRate" > 0),
  ADD CONSTRAINT quote_dates CHECK ("startDate" <= "endDate");
ALTER TABLE "Booking"
  ADD CONSTRAINT booking_amounts CHECK (total >= 0 AND "exchangeRate" > 0),
  ADD CONSTRAINT booking_dates CHECK ("startDate" <= "endDate");
ALTER TABLE "QuoteLine"
  ADD CONSTRAINT quote_line_amounts CHECK (quantity > 0 AND amount >= 0 AND "baseCost" >= 0),
  ADD CONSTRAINT quote_line_passes_through CHECK (kind <> 'pass_through' OR "baseCost" = "baseAmount");
ALTER TABLE "SaleLine"
  ADD CONSTRAINT sale_line_amounts CHECK (quantity > 0 AND amount >= 0 AND "baseCost" >= 0),
  ADD CONSTRAINT sale_line_passes_through CHECK (kind <> 'pass_through' OR "baseCost" = "baseAmount");

ALTER TABLE "Invoice"
  ADD CONSTRAINT invoice_is_never_overpaid CHECK (balance BETWEEN 0 AND total AND "baseBalance" BETWEEN 0 AND "baseTotal"),
  ADD CONSTRAINT invoice_status_follows_balance CHECK (
    CASE status
      WHEN 'draft' THEN balance = total AND "issueDate" IS NULL
      WHEN 'sent' THEN balance > 0 AND "issueDate" IS NOT NULL
      ELSE balance = 0 AND "baseBalance" = 0
    END
  );
ALTER TABLE "Payment" ADD CONSTRAINT payment_is_positive CHECK (amount > 0 AND "exchangeRate" > 0);
ALTER TABLE "Allocation" ADD CONSTRAINT allocation_is_positive CHECK (amount > 0 AND "baseAmount" >= 0);
ALTER TABLE "JournalLine"
  ADD CONSTRAINT journal_line_has_an_amount CHECK (amount <> 0),
  ADD CONSTRAINT cash_line_names_its_account CHECK ((account = 'cash') = ("cashAccountId" IS NOT NULL));

-- Checked at commit, when all of an entry's lines are there.
CREATE FUNCTION check_entry_balances() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF (SELECT sum(amount) FROM "JournalLine" WHERE "entryId" = NEW."entryId") <> 0 THEN
    RAISE EXCEPTION 'Journal entry % does not balance', NEW."entryId";
  END IF;
  RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER entry_balances AFTER INSERT ON "JournalLine"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION check_entry_balances();

-- Refuses a delete, and an update of any column but those named in the trigger's arguments.
CREATE FUNCTION keep_row() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  changeable text[] := coalesce(TG_ARGV, '{}');
BEGIN
  IF TG_OP = 'DELETE' OR to_jsonb(NEW) - changeable <> to_jsonb(OLD) - changeable THEN
    RAISE EXCEPTION 'This row of % is a matter of record and cannot be changed or deleted', TG_TABLE_NAME;
  END IF;
  RETURN NEW;
END $$;

-- A merge may move the link to a client, and an erasure may remove personal text.
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "Event"
  FOR EACH ROW WHEN (OLD."testUserId" IS NULL) EXECUTE FUNCTION keep_row('pending', 'clientId', 'data');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "JournalEntry"
  FOR EACH ROW EXECUTE FUNCTION keep_row();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "JournalLine"
  FOR EACH ROW EXECUTE FUNCTION keep_row('clientId');
CREATE TRIGGER voided_not_deleted BEFORE UPDATE OR DELETE ON "Payment"
  FOR EACH ROW EXECUTE FUNCTION keep_row('status', 'reason', 'clientId', 'reference', 'description', 'searchText');
CREATE TRIGGER voided_not_deleted BEFORE DELETE ON "Invoice"
  FOR EACH ROW WHEN (OLD."testUserId" IS NULL) EXECUTE FUNCTION keep_row();
CREATE TRIGGER frozen_once_issued BEFORE UPDATE ON "Invoice"
  FOR EACH ROW WHEN (OLD.status <> 'draft')
  EXECUTE FUNCTION keep_row('status', 'balance', 'baseBalance', 'voidReason', 'version', 'clientId', 'searchText');
