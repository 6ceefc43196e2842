
-- A draft invoice's lines are edited in place until they are sold.
CREATE TRIGGER reset_first_cost BEFORE UPDATE ON "SaleLine"
  FOR EACH ROW WHEN (NEW."supplierDueDate" IS NULL AND NEW."costVersion" = 1) EXECUTE FUNCTION set_first_cost();
