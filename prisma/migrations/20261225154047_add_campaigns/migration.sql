
ALTER TABLE "Campaign" ADD CONSTRAINT "Campaign_scheduled_has_time" CHECK (status <> 'scheduled' OR "sendAt" IS NOT NULL);
ALTER TABLE "CampaignRecipient" ADD CONSTRAINT "CampaignRecipient_copy_has_address"
  CHECK (state <> 'handed_over' OR "addressHash" IS NOT NULL);

CREATE TRIGGER follow_client BEFORE INSERT OR UPDATE OF "clientId" ON "CampaignRecipient"
  FOR EACH ROW EXECUTE FUNCTION follow_client();

-- What the agency's own account has sent lately, for the daily cap.
CREATE INDEX "Email_own_account_attempts" ON "Email" ("attemptedAt") WHERE "sendAs" IS NULL;
