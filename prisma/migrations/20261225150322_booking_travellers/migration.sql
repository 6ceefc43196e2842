-- CreateEnum
CREATE TYPE "VisaStatus" AS ENUM ('unchecked', 'not_needed', 'needed', 'applied', 'approved', 'denied');

-- CreateEnum
CREATE TYPE "PassportLocation" AS ENUM ('client', 'agency', 'embassy', 'courier');

-- AlterTable
ALTER TABLE "Booking" ADD COLUMN     "cancelReason" TEXT,
ADD COLUMN     "cancelledAt" TIMESTAMP(3),
ADD COLUMN     "domestic" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "SaleLine" ADD COLUMN     "cancelReason" TEXT,
ADD COLUMN     "cancelledAt" TIMESTAMP(3),
ADD COLUMN     "confirmationNumber" TEXT,
ADD COLUMN     "reservationVersion" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "ticketingLimit" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "BookingTraveller" (
    "id" UUID NOT NULL,
    "bookingId" UUID NOT NULL,
    "travellerId" UUID NOT NULL,
    "visaStatus" "VisaStatus" NOT NULL DEFAULT 'unchecked',
    "passportLocation" "PassportLocation" NOT NULL DEFAULT 'client',
    "cancelledAt" TIMESTAMP(3),
    "cancelReason" TEXT,

    CONSTRAINT "BookingTraveller_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LineTraveller" (
    "saleLineId" UUID NOT NULL,
    "bookingTravellerId" UUID NOT NULL,
    "ticketNumber" TEXT,

    CONSTRAINT "LineTraveller_pkey" PRIMARY KEY ("saleLineId","bookingTravellerId")
);

-- CreateIndex
CREATE INDEX "BookingTraveller_travellerId_idx" ON "BookingTraveller"("travellerId");

-- CreateIndex
CREATE UNIQUE INDEX "BookingTraveller_bookingId_travellerId_key" ON "BookingTraveller"("bookingId", "travellerId");

-- CreateIndex
CREATE INDEX "LineTraveller_bookingTravellerId_idx" ON "LineTraveller"("bookingTravellerId");

-- CreateIndex
CREATE INDEX "SaleLine_status_ticketingLimit_idx" ON "SaleLine"("status", "ticketingLimit");

-- AddForeignKey
ALTER TABLE "BookingTraveller" ADD CONSTRAINT "BookingTraveller_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BookingTraveller" ADD CONSTRAINT "BookingTraveller_travellerId_fkey" FOREIGN KEY ("travellerId") REFERENCES "Traveller"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LineTraveller" ADD CONSTRAINT "LineTraveller_saleLineId_fkey" FOREIGN KEY ("saleLineId") REFERENCES "SaleLine"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LineTraveller" ADD CONSTRAINT "LineTraveller_bookingTravellerId_fkey" FOREIGN KEY ("bookingTravellerId") REFERENCES "BookingTraveller"("id") ON DELETE CASCADE ON UPDATE CASCADE;


