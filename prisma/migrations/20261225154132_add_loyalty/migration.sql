-- CreateEnum
CREATE TYPE "Tier" AS ENUM ('explorer', 'silver', 'gold', 'platinum');

-- CreateEnum
CREATE TYPE "MileKind" AS ENUM ('earned', 'taken_back', 'restored', 'welcome', 'birthday', 'social', 'adjusted', 'redeemed', 'returned', 'expired');

-- CreateEnum
CREATE TYPE "RedemptionStatus" AS ENUM ('pending_approval', 'approved', 'rejected', 'fulfilled', 'cancelled');

-- CreateTable
CREATE TABLE "Member" (
    "id" UUID NOT NULL,
    "number" TEXT NOT NULL,
    "clientId" UUID NOT NULL,
    "balance" INTEGER NOT NULL DEFAULT 0,
    "tier" "Tier" NOT NULL DEFAULT 'explorer',
    "afterEventId" BIGINT NOT NULL,
    "birthdayYear" INTEGER NOT NULL DEFAULT 0,
    "mergedIntoId" UUID,
    "searchText" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MileEntry" (
    "id" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "memberId" UUID NOT NULL,
    "kind" "MileKind" NOT NULL,
    "miles" INTEGER NOT NULL,
    "day" DATE NOT NULL,
    "paymentId" UUID,
    "redemptionId" UUID,
    "platform" TEXT,
    "reason" TEXT,
    "key" TEXT,
    "authorId" UUID,

    CONSTRAINT "MileEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MileLot" (
    "id" UUID NOT NULL,
    "memberId" UUID NOT NULL,
    "paymentId" UUID,
    "day" DATE NOT NULL,
    "expiresOn" DATE NOT NULL,
    "remaining" INTEGER NOT NULL,
    "expired" INTEGER NOT NULL DEFAULT 0,
    "noticed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "MileLot_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Earning" (
    "paymentId" UUID NOT NULL,
    "memberId" UUID NOT NULL,
    "day" DATE NOT NULL,
    "miles" INTEGER NOT NULL,
    "refunded" INTEGER NOT NULL DEFAULT 0,
    "takenBack" INTEGER NOT NULL DEFAULT 0,
    "takenOwn" INTEGER NOT NULL DEFAULT 0,
    "lastEventId" BIGINT NOT NULL,

    CONSTRAINT "Earning_pkey" PRIMARY KEY ("paymentId")
);

-- CreateTable
CREATE TABLE "Reward" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "miles" INTEGER NOT NULL,
    "stock" INTEGER,
    "value" BIGINT,
    "offered" BOOLEAN NOT NULL DEFAULT true,
    "searchText" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Reward_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Redemption" (
    "id" UUID NOT NULL,
    "memberId" UUID NOT NULL,
    "rewardId" UUID NOT NULL,
    "rewardName" TEXT NOT NULL,
    "miles" INTEGER NOT NULL,
    "value" BIGINT,
    "tookStock" BOOLEAN NOT NULL,
    "status" "RedemptionStatus" NOT NULL DEFAULT 'pending_approval',
    "reason" TEXT,
    "creditNoteId" UUID,
    "requestedById" UUID NOT NULL,
    "idempotencyKey" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Redemption_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MileHold" (
    "redemptionId" UUID NOT NULL,
    "lotId" UUID NOT NULL,
    "miles" INTEGER NOT NULL,

    CONSTRAINT "MileHold_pkey" PRIMARY KEY ("redemptionId","lotId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Member_number_key" ON "Member"("number");

-- CreateIndex
CREATE INDEX "Member_clientId_idx" ON "Member"("clientId");

-- CreateIndex
CREATE INDEX "Member_mergedIntoId_idx" ON "Member"("mergedIntoId");

-- CreateIndex
CREATE INDEX "Member_createdAt_id_idx" ON "Member"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Member_balance_id_idx" ON "Member"("balance", "id");

-- CreateIndex
CREATE INDEX "Member_searchText_idx" ON "Member" USING GIN ("searchText" gin_trgm_ops);

-- CreateIndex
CREATE UNIQUE INDEX "MileEntry_key_key" ON "MileEntry"("key");

-- CreateIndex
CREATE INDEX "MileEntry_memberId_position_idx" ON "MileEntry"("memberId", "position");

-- CreateIndex
CREATE INDEX "MileEntry_day_idx" ON "MileEntry"("day");

-- CreateIndex
CREATE INDEX "MileLot_memberId_idx" ON "MileLot"("memberId");

-- CreateIndex
CREATE INDEX "MileLot_paymentId_idx" ON "MileLot"("paymentId");

-- CreateIndex
CREATE INDEX "Earning_memberId_day_idx" ON "Earning"("memberId", "day");

-- CreateIndex
CREATE INDEX "Reward_miles_id_idx" ON "Reward"("miles", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Redemption_creditNoteId_key" ON "Redemption"("creditNoteId");

-- CreateIndex
CREATE UNIQUE INDEX "Redemption_idempotencyKey_key" ON "Redemption"("idempotencyKey");

-- CreateIndex
CREATE INDEX "Redemption_createdAt_id_idx" ON "Redemption"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Redemption_status_createdAt_id_idx" ON "Redemption"("status", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Redemption_memberId_idx" ON "Redemption"("memberId");

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_mergedIntoId_fkey" FOREIGN KEY ("mergedIntoId") REFERENCES "Member"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MileEntry" ADD CONSTRAINT "MileEntry_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MileEntry" ADD CONSTRAINT "MileEntry_paymentId_fkey" FOREIGN KEY ("paymentId") REFERENCES "Payment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MileEntry" ADD CONSTRAINT "MileEntry_redemptionId_fkey" FOREIGN KEY ("redemptionId") REFERENCES "Redemption"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MileEntry" ADD CONSTRAINT "MileEntry_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MileLot" ADD CONSTRAINT "MileLot_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MileLot" ADD CONSTRAINT "MileLot_paymentId_fkey" FOREIGN KEY ("paymentId") REFERENCES "Payment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Earning" ADD CONSTRAINT "Earning_paymentId_fkey" FOREIGN KEY ("paymentId") REFERENCES "Payment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Earning" ADD CONSTRAINT "Earning_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Redemption" ADD CONSTRAINT "Redemption_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Redemption" ADD CONSTRAINT "Redemption_rewardId_fkey" FOREIGN KEY ("rewardId") REFERENCES "Reward"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Redemption" ADD CONSTRAINT "Redemption_creditNoteId_fkey" FOREIGN KEY ("creditNoteId") REFERENCES "CreditNote"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Redemption" ADD CONSTRAINT "Redemption_requestedById_fkey" FOREIGN KEY ("requestedById") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MileHold" ADD CONSTRAINT "MileHold_redemptionId_fkey" FOREIGN KEY ("redemptionId") REFERENCES "Redemption"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MileHold" ADD CONSTRAINT "MileHold_lotId_fkey" FOREIGN KEY ("lotId") REFERENCES "MileLot"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE UNIQUE INDEX "Member_one_open" ON "Member" ("clientId") WHERE "mergedIntoId" IS NULL;
CREATE INDEX "MileLot_unspent" ON "MileLot" ("expiresOn") WHERE remaining > 0;
CREATE UNIQUE INDEX "MileEntry_once_per_redemption" ON "MileEntry" ("redemptionId", kind) WHERE "redemptionId" IS NOT NULL;
CREATE UNIQUE INDEX "MileEntry_once_per_payment" ON "MileEntry" ("paymentId") WHERE kind = 'earned';

ALTER TABLE "MileEntry" ADD CONSTRAINT "MileEntry_sign" CHECK (
  miles <> 0 AND (kind = 'adjusted' OR (miles < 0) = (kind IN ('taken_back', 'redeemed', 'expired'))));
ALTER TABLE "MileLot" ADD CONSTRAINT "MileLot_not_negative" CHECK (remaining >= 0 AND expired >= 0);
ALTER TABLE "Earning" ADD CONSTRAINT "Earning_within_miles" CHECK (
  0 <= "takenOwn" AND "takenOwn" <= "takenBack" AND "takenBack" <= refunded AND refunded <= miles);
ALTER TABLE "Reward" ADD CONSTRAINT "Reward_figures" CHECK (miles > 0 AND stock >= 0 AND value > 0);

CREATE TRIGGER follow_client BEFORE INSERT ON "Member" FOR EACH ROW EXECUTE FUNCTION follow_client('live');
-- An erasure may remove personal text.
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "MileEntry" FOR EACH ROW EXECUTE FUNCTION keep_row('reason');
