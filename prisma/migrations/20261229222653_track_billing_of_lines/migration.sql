-- CreateEnum
CREATE TYPE "Billing" AS ENUM ('unbilled', 'drafted', 'issued');

-- AlterTable
ALTER TABLE "SaleLine" ADD COLUMN     "billing" "Billing" NOT NULL DEFAULT 'unbilled';

-- CreateIndex
CREATE INDEX "SaleLine_billing_idx" ON "SaleLine"("billing");

CREATE FUNCTION restate_billing(lines uuid[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  -- Locked in the order that the acts use, and before the invoices are read, so that no commit is missed.
  PERFORM FROM "SaleLine" WHERE id = ANY(lines) ORDER BY id FOR NO KEY UPDATE;
  UPDATE "SaleLine" line SET billing = worked.billing
  FROM (
    SELECT l.id, max(CASE
      WHEN i.status IN ('sent', 'paid') THEN 'issued' WHEN i.status = 'draft' THEN 'drafted' ELSE 'unbilled'
    END::"Billing") AS billing
    FROM unnest(lines) l (id)
    LEFT JOIN "InvoiceLine" billed ON billed."saleLineId" = l.id
    LEFT JOIN "Invoice" i ON i.id = billed."invoiceId"
    GROUP BY l.id
  ) worked
  WHERE line.id = worked.id AND line.billing <> worked.billing;
END $$;

CREATE FUNCTION follow_invoice_lines() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM restate_billing(ARRAY(SELECT "saleLineId" FROM changed));
  RETURN NULL;
END $$;

CREATE FUNCTION follow_invoice_status() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM restate_billing(ARRAY(SELECT "saleLineId" FROM "InvoiceLine" WHERE "invoiceId" = NEW.id));
  RETURN NULL;
END $$;

CREATE TRIGGER bill_lines AFTER INSERT ON "InvoiceLine" REFERENCING NEW TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION follow_invoice_lines();
CREATE TRIGGER unbill_lines AFTER DELETE ON "InvoiceLine" REFERENCING OLD TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION follow_invoice_lines();
-- A payment moves an invoice between sent and paid, which is nothing to its lines.
CREATE TRIGGER restate_billing AFTER UPDATE OF status ON "Invoice" FOR EACH ROW
  WHEN (OLD.status <> NEW.status AND NOT (OLD.status IN ('sent', 'paid') AND NEW.status IN ('sent', 'paid')))
  EXECUTE FUNCTION follow_invoice_status();

SELECT restate_billing(ARRAY(SELECT id FROM "SaleLine"));
