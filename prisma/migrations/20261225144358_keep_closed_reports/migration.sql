-- CreateTable
CREATE TABLE "ClosedValue" (
    "recordId" UUID NOT NULL,
    "through" DATE NOT NULL,
    "value" TEXT,

    CONSTRAINT "ClosedValue_pkey" PRIMARY KEY ("recordId","through")
);

CREATE FUNCTION last_closed_day() RETURNS date LANGUAGE sql STABLE AS $$
  SELECT (max(month) + interval '1 month')::date - 1 FROM "ClosedMonth"
$$;

-- Keeps the old value of the column named in the trigger's argument. Only the first change after a closing matters.
CREATE FUNCTION keep_closed_value() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "ClosedValue" ("recordId", through, value)
  SELECT OLD.id, last_closed_day(), to_jsonb(OLD) ->> TG_ARGV[0]
  WHERE EXISTS (
    SELECT 1 FROM "JournalLine" WHERE ("saleId" = OLD.id OR "saleLineId" = OLD.id) AND day <= last_closed_day()
  )
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

CREATE TRIGGER keep_closed_value AFTER UPDATE OF destination ON "Booking" FOR EACH ROW
  WHEN (OLD.destination IS DISTINCT FROM NEW.destination) EXECUTE FUNCTION keep_closed_value('destination');
CREATE TRIGGER keep_closed_value AFTER UPDATE OF "supplierDueDate" ON "SaleLine" FOR EACH ROW
  WHEN (OLD."supplierDueDate" IS DISTINCT FROM NEW."supplierDueDate") EXECUTE FUNCTION keep_closed_value('supplierDueDate');

-- A reopened month follows its records again, while the months before it keep their values.
CREATE FUNCTION release_closed_values() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "ClosedValue" ("recordId", through, value)
  SELECT DISTINCT ON ("recordId") "recordId", last_closed_day(), value FROM "ClosedValue"
  WHERE through > last_closed_day() ORDER BY "recordId", through
  ON CONFLICT DO NOTHING;
  DELETE FROM "ClosedValue" WHERE last_closed_day() IS NULL OR through > last_closed_day();
  RETURN NULL;
END $$;

CREATE TRIGGER release_closed_values AFTER DELETE ON "ClosedMonth"
  FOR EACH STATEMENT EXECUTE FUNCTION release_closed_values();

-- Holds all that the reports add up, so that they need not visit the table.
CREATE INDEX "JournalLine_reports_idx" ON "JournalLine" (account, day)
  INCLUDE (kind, amount, "saleId", "invoiceId", "saleLineId", "supplierId");
-- The journal's own order.
CREATE INDEX "JournalLine_day_idx" ON "JournalLine" (day) INCLUDE (kind, amount);
