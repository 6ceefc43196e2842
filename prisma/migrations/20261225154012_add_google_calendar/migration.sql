-- CreateEnum
CREATE TYPE "BirthdayReach" AS ENUM ('none', 'mine', 'all');

-- CreateEnum
CREATE TYPE "CampaignStatus" AS ENUM ('draft', 'scheduled', 'sending', 'paused', 'finished', 'cancelled');

-- CreateEnum
CREATE TYPE "RecipientState" AS ENUM ('waiting', 'handed_over', 'no_address', 'no_opt_in', 'suppressed', 'shared_address', 'removed', 'cancelled');

-- CreateTable
CREATE TABLE "GoogleCalendar" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "account" TEXT NOT NULL,
    "birthdays" "BirthdayReach" NOT NULL DEFAULT 'mine',
    "syncToken" TEXT,
    "pageToken" TEXT,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "busyUntil" TIMESTAMP(3) NOT NULL,
    "startedAt" TIMESTAMP(3),
    "syncedAt" TIMESTAMP(3),
    "failures" INTEGER NOT NULL DEFAULT 0,
    "problem" TEXT,

    CONSTRAINT "GoogleCalendar_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GoogleEventLink" (
    "calendarId" UUID NOT NULL,
    "googleId" TEXT NOT NULL,
    "eventId" UUID,
    "version" INTEGER NOT NULL DEFAULT 0,
    "agreed" JSONB,
    "etag" TEXT,
    "isStale" BOOLEAN NOT NULL DEFAULT false,
    "isRemoved" BOOLEAN NOT NULL DEFAULT false,
    "problem" TEXT,

    CONSTRAINT "GoogleEventLink_pkey" PRIMARY KEY ("calendarId","googleId")
);

-- CreateTable
CREATE TABLE "Campaign" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "list" TEXT NOT NULL,
    "filter" JSONB NOT NULL,
    "isFinancial" BOOLEAN NOT NULL,
    "status" "CampaignStatus" NOT NULL DEFAULT 'draft',
    "problem" TEXT,
    "authorId" UUID NOT NULL,
    "sendAt" TIMESTAMP(3),
    "startedAt" TIMESTAMP(3),
    "checkedTo" INTEGER NOT NULL DEFAULT 0,
    "endedAt" TIMESTAMP(3),
    "searchText" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CampaignRecipient" (
    "campaignId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "clientId" UUID NOT NULL,
    "state" "RecipientState" NOT NULL,
    "addressHash" TEXT,
    "emailId" UUID,

    CONSTRAINT "CampaignRecipient_pkey" PRIMARY KEY ("campaignId","position")
);

-- CreateIndex
CREATE UNIQUE INDEX "GoogleCalendar_userId_account_key" ON "GoogleCalendar"("userId", "account");

-- CreateIndex
CREATE UNIQUE INDEX "GoogleEventLink_eventId_calendarId_key" ON "GoogleEventLink"("eventId", "calendarId");

-- CreateIndex
CREATE INDEX "Campaign_createdAt_id_idx" ON "Campaign"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Campaign_status_idx" ON "Campaign"("status");

-- CreateIndex
CREATE UNIQUE INDEX "CampaignRecipient_emailId_key" ON "CampaignRecipient"("emailId");

-- CreateIndex
CREATE INDEX "CampaignRecipient_campaignId_state_position_idx" ON "CampaignRecipient"("campaignId", "state", "position");

-- CreateIndex
CREATE INDEX "CampaignRecipient_clientId_idx" ON "CampaignRecipient"("clientId");

-- CreateIndex
CREATE UNIQUE INDEX "CampaignRecipient_campaignId_addressHash_key" ON "CampaignRecipient"("campaignId", "addressHash");

-- AddForeignKey
ALTER TABLE "GoogleCalendar" ADD CONSTRAINT "GoogleCalendar_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GoogleEventLink" ADD CONSTRAINT "GoogleEventLink_calendarId_fkey" FOREIGN KEY ("calendarId") REFERENCES "GoogleCalendar"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GoogleEventLink" ADD CONSTRAINT "GoogleEventLink_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "CalendarEvent"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Campaign" ADD CONSTRAINT "Campaign_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CampaignRecipient" ADD CONSTRAINT "CampaignRecipient_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CampaignRecipient" ADD CONSTRAINT "CampaignRecipient_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CampaignRecipient" ADD CONSTRAINT "CampaignRecipient_emailId_fkey" FOREIGN KEY ("emailId") REFERENCES "Email"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- An erasure blots a name out of events without a new version. The copies that Lakbay put in Google must follow.
CREATE FUNCTION resend_blotted_event() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "GoogleEventLink" SET version = 0
  WHERE "eventId" = (to_jsonb(NEW) ->> TG_ARGV[0])::uuid AND "googleId" LIKE 'lke%';
  RETURN NULL;
END $$;
CREATE TRIGGER resend_blotted AFTER UPDATE ON "CalendarEvent" FOR EACH ROW
  WHEN (OLD.version = NEW.version AND OLD."searchText" <> NEW."searchText")
  EXECUTE FUNCTION resend_blotted_event('id');
CREATE TRIGGER resend_blotted AFTER UPDATE ON "CalendarOverride" FOR EACH ROW
  EXECUTE FUNCTION resend_blotted_event('eventId');
