
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "SaleChange"
  FOR EACH ROW EXECUTE FUNCTION keep_row();
CREATE TRIGGER voided_not_deleted BEFORE UPDATE OR DELETE ON "TaxPayment"
  FOR EACH ROW EXECUTE FUNCTION keep_row('voidReason');
ALTER TABLE "TaxPayment" ADD CONSTRAINT tax_payment_is_sound CHECK (amount > 0 AND quarter BETWEEN 1 AND 4);
ALTER TABLE "FiledQuarter" ADD CONSTRAINT filed_quarter_is_sound
  CHECK (quarter BETWEEN 1 AND 4 AND least(commission, collected, withheld, paid) >= 0);
ALTER TABLE "TaxYear" ADD CONSTRAINT tax_year_is_sound
  CHECK ("ratePercent" BETWEEN 0 AND 100 AND allowance >= 0 AND "vatThreshold" > 0);
