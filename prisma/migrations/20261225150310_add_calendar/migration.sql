-- CreateEnum
CREATE TYPE "CalendarStatus" AS ENUM ('confirmed', 'tentative', 'cancelled');

-- CreateEnum
CREATE TYPE "HolidayKind" AS ENUM ('regular', 'special', 'working');

-- CreateTable
CREATE TABLE "CalendarEvent" (
    "id" UUID NOT NULL,
    "uid" TEXT NOT NULL,
    "ownerId" UUID,
    "clientId" UUID,
    "isBirthday" BOOLEAN NOT NULL DEFAULT false,
    "isPrivate" BOOLEAN NOT NULL DEFAULT false,
    "title" TEXT NOT NULL,
    "description" TEXT,
    "location" TEXT,
    "status" "CalendarStatus" NOT NULL DEFAULT 'confirmed',
    "allDay" BOOLEAN NOT NULL,
    "zone" TEXT NOT NULL,
    "start" TEXT NOT NULL,
    "end" TEXT NOT NULL,
    "rule" TEXT,
    "exdates" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "rdates" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "firstAt" TIMESTAMP(3) NOT NULL,
    "lastAt" TIMESTAMP(3),
    "searchText" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "trashedAt" TIMESTAMP(3),

    CONSTRAINT "CalendarEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CalendarOverride" (
    "eventId" UUID NOT NULL,
    "recurrenceId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT,
    "location" TEXT,
    "status" "CalendarStatus" NOT NULL DEFAULT 'confirmed',
    "allDay" BOOLEAN NOT NULL,
    "start" TEXT NOT NULL,
    "end" TEXT NOT NULL,

    CONSTRAINT "CalendarOverride_pkey" PRIMARY KEY ("eventId","recurrenceId")
);

-- CreateTable
CREATE TABLE "Holiday" (
    "id" UUID NOT NULL,
    "day" DATE NOT NULL,
    "name" TEXT NOT NULL,
    "kind" "HolidayKind" NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "Holiday_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HolidayYear" (
    "year" INTEGER NOT NULL,

    CONSTRAINT "HolidayYear_pkey" PRIMARY KEY ("year")
);

-- CreateIndex
CREATE INDEX "CalendarEvent_uid_idx" ON "CalendarEvent"("uid");

-- CreateIndex
CREATE INDEX "CalendarEvent_isBirthday_lastAt_firstAt_idx" ON "CalendarEvent"("isBirthday", "lastAt", "firstAt");

-- CreateIndex
CREATE INDEX "CalendarEvent_updatedAt_idx" ON "CalendarEvent"("updatedAt");

-- CreateIndex
CREATE INDEX "CalendarEvent_clientId_idx" ON "CalendarEvent"("clientId");

-- CreateIndex
CREATE INDEX "CalendarEvent_searchText_idx" ON "CalendarEvent" USING GIN ("searchText" gin_trgm_ops);

-- CreateIndex
CREATE UNIQUE INDEX "CalendarEvent_ownerId_uid_key" ON "CalendarEvent"("ownerId", "uid");

-- CreateIndex
CREATE UNIQUE INDEX "Holiday_day_name_key" ON "Holiday"("day", "name");

-- AddForeignKey
ALTER TABLE "CalendarEvent" ADD CONSTRAINT "CalendarEvent_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CalendarEvent" ADD CONSTRAINT "CalendarEvent_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CalendarOverride" ADD CONSTRAINT "CalendarOverride_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "CalendarEvent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CalendarEvent" ADD CONSTRAINT calendar_event_times
  CHECK (start ~ '^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$' AND "end" COLLATE "C" >= start);
ALTER TABLE "CalendarOverride" ADD CONSTRAINT calendar_override_times CHECK ("end" COLLATE "C" >= start);
CREATE UNIQUE INDEX calendar_event_own_uid ON "CalendarEvent" (uid) WHERE "ownerId" IS NULL;

CREATE TRIGGER follow_client BEFORE INSERT OR UPDATE OF "clientId" ON "CalendarEvent"
  FOR EACH ROW WHEN (NEW."clientId" IS NOT NULL) EXECUTE FUNCTION follow_client('live');
