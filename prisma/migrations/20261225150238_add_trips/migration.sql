-- CreateEnum
CREATE TYPE "TripStatus" AS ENUM ('planning', 'confirmed', 'ongoing', 'completed', 'cancelled');

-- CreateEnum
CREATE TYPE "TripItemKind" AS ENUM ('flight', 'stay', 'transfer', 'activity', 'meal', 'note');

-- AlterTable
ALTER TABLE "Document" ADD COLUMN     "tripId" UUID;

-- CreateTable
CREATE TABLE "Trip" (
    "id" UUID NOT NULL,
    "number" TEXT NOT NULL,
    "clientId" UUID,
    "bookingId" UUID,
    "ownerId" UUID NOT NULL,
    "status" "TripStatus" NOT NULL DEFAULT 'planning',
    "name" TEXT NOT NULL,
    "destination" TEXT,
    "description" TEXT,
    "internalNote" TEXT,
    "startDate" DATE NOT NULL,
    "endDate" DATE NOT NULL,
    "zone" TEXT NOT NULL,
    "sortName" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "testUserId" UUID,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "revisedAt" TIMESTAMP(3) NOT NULL,
    "trashedAt" TIMESTAMP(3),

    CONSTRAINT "Trip_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TripItem" (
    "id" UUID NOT NULL,
    "tripId" UUID NOT NULL,
    "day" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" "TripItemKind" NOT NULL,
    "title" TEXT NOT NULL,
    "place" TEXT,
    "time" TEXT,
    "zone" TEXT NOT NULL,
    "endsAfter" INTEGER NOT NULL DEFAULT 0,
    "endPlace" TEXT,
    "endTime" TEXT,
    "endZone" TEXT NOT NULL,
    "reference" TEXT,
    "details" TEXT,
    "internalNote" TEXT,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "TripItem_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Trip_number_key" ON "Trip"("number");

-- CreateIndex
CREATE INDEX "Trip_createdAt_id_idx" ON "Trip"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Trip_startDate_id_idx" ON "Trip"("startDate", "id");

-- CreateIndex
CREATE INDEX "Trip_sortName_id_idx" ON "Trip"("sortName", "id");

-- CreateIndex
CREATE INDEX "Trip_status_startDate_id_idx" ON "Trip"("status", "startDate", "id");

-- CreateIndex
CREATE INDEX "Trip_endDate_idx" ON "Trip"("endDate");

-- CreateIndex
CREATE INDEX "Trip_clientId_idx" ON "Trip"("clientId");

-- CreateIndex
CREATE INDEX "Trip_bookingId_idx" ON "Trip"("bookingId");

-- CreateIndex
CREATE INDEX "Trip_ownerId_idx" ON "Trip"("ownerId");

-- CreateIndex
CREATE INDEX "Trip_searchText_idx" ON "Trip" USING GIN ("searchText" gin_trgm_ops);

-- CreateIndex
CREATE INDEX "TripItem_tripId_day_position_idx" ON "TripItem"("tripId", "day", "position");

-- CreateIndex
CREATE INDEX "Document_tripId_idx" ON "Document"("tripId");

-- AddForeignKey
ALTER TABLE "Document" ADD CONSTRAINT "Document_tripId_fkey" FOREIGN KEY ("tripId") REFERENCES "Trip"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trip" ADD CONSTRAINT "Trip_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trip" ADD CONSTRAINT "Trip_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trip" ADD CONSTRAINT "Trip_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TripItem" ADD CONSTRAINT "TripItem_tripId_fkey" FOREIGN KEY ("tripId") REFERENCES "Trip"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Trip" ADD CONSTRAINT "Trip_dates" CHECK ("endDate" - "startDate" BETWEEN 0 AND 365);
ALTER TABLE "TripItem" ADD CONSTRAINT "TripItem_days" CHECK (day >= 0 AND "endsAfter" >= -2);
CREATE TRIGGER follow_client BEFORE INSERT OR UPDATE OF "clientId" ON "Trip"
  FOR EACH ROW WHEN (NEW."clientId" IS NOT NULL) EXECUTE FUNCTION follow_client('live');
