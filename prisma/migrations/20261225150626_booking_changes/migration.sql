-- AlterTable
ALTER TABLE "SaleLine" ADD COLUMN     "isCharge" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "penalty" BIGINT NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "CreditNote" ADD COLUMN     "followsChange" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "BookingChange" (
    "idempotencyKey" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "bookingId" UUID NOT NULL,

    CONSTRAINT "BookingChange_pkey" PRIMARY KEY ("idempotencyKey")
);

-- CreateTable
CREATE TABLE "ChangeRequest" (
    "bookingId" UUID NOT NULL,
    "change" JSONB NOT NULL,
    "requestedById" UUID NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ChangeRequest_pkey" PRIMARY KEY ("bookingId")
);

-- CreateTable
CREATE TABLE "RefundDue" (
    "paymentId" UUID NOT NULL,
    "bookingId" UUID NOT NULL,
    "dueDate" DATE NOT NULL,

    CONSTRAINT "RefundDue_pkey" PRIMARY KEY ("paymentId")
);

-- CreateIndex
CREATE INDEX "BookingChange_bookingId_idx" ON "BookingChange"("bookingId");

-- CreateIndex
CREATE INDEX "RefundDue_bookingId_idx" ON "RefundDue"("bookingId");

-- CreateIndex
CREATE INDEX "RefundDue_dueDate_idx" ON "RefundDue"("dueDate");

-- AddForeignKey
ALTER TABLE "BookingChange" ADD CONSTRAINT "BookingChange_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChangeRequest" ADD CONSTRAINT "ChangeRequest_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChangeRequest" ADD CONSTRAINT "ChangeRequest_requestedById_fkey" FOREIGN KEY ("requestedById") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RefundDue" ADD CONSTRAINT "RefundDue_paymentId_fkey" FOREIGN KEY ("paymentId") REFERENCES "Payment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RefundDue" ADD CONSTRAINT "RefundDue_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SaleLine" ADD CONSTRAINT sale_line_penalty CHECK (penalty >= 0);
