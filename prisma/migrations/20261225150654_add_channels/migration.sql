-- CreateEnum
CREATE TYPE "NoticeDeliveryStatus" AS ENUM ('scheduled', 'pending', 'sending', 'sent', 'failed', 'outcome_unknown', 'skipped', 'in_outbox');

-- CreateEnum
CREATE TYPE "Channel" AS ENUM ('in_app', 'email', 'telegram', 'push', 'sms');

-- AlterTable
ALTER TABLE "Notification" ADD COLUMN     "dispatched" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "needs" TEXT,
ADD COLUMN     "sharedKey" TEXT,
ADD COLUMN     "sharedMessage" TEXT;

-- CreateTable
CREATE TABLE "NoticeDelivery" (
    "id" UUID NOT NULL,
    "notificationId" UUID,
    "isTest" BOOLEAN NOT NULL DEFAULT false,
    "channel" "Channel" NOT NULL,
    "userId" UUID,
    "browserId" UUID,
    "sharedKey" TEXT,
    "emailId" UUID,
    "status" "NoticeDeliveryStatus" NOT NULL,
    "sendAt" TIMESTAMP(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "attemptedAt" TIMESTAMP(3),
    "sentAt" TIMESTAMP(3),
    "problem" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "NoticeDelivery_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UserContact" (
    "userId" UUID NOT NULL,
    "mobile" TEXT,
    "telegramChatId" TEXT,
    "telegramName" TEXT,
    "linkHash" TEXT,
    "linkExpiresAt" TIMESTAMP(3),

    CONSTRAINT "UserContact_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "PushSubscription" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "endpointHash" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PushSubscription_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "NotificationSetting" (
    "userId" UUID NOT NULL,
    "type" "NotificationType" NOT NULL,
    "enabled" BOOLEAN NOT NULL,
    "channels" "Channel"[],
    "quietEnabled" BOOLEAN NOT NULL,
    "quietStart" TEXT NOT NULL,
    "quietEnd" TEXT NOT NULL,

    CONSTRAINT "NotificationSetting_pkey" PRIMARY KEY ("userId","type")
);

-- CreateIndex
CREATE UNIQUE INDEX "NoticeDelivery_sharedKey_key" ON "NoticeDelivery"("sharedKey");

-- CreateIndex
CREATE UNIQUE INDEX "NoticeDelivery_emailId_key" ON "NoticeDelivery"("emailId");

-- CreateIndex
CREATE INDEX "NoticeDelivery_channel_status_sendAt_idx" ON "NoticeDelivery"("channel", "status", "sendAt");

-- CreateIndex
CREATE INDEX "NoticeDelivery_channel_createdAt_id_idx" ON "NoticeDelivery"("channel", "createdAt", "id");

-- CreateIndex
CREATE INDEX "NoticeDelivery_notificationId_idx" ON "NoticeDelivery"("notificationId");

-- CreateIndex
CREATE INDEX "NoticeDelivery_userId_idx" ON "NoticeDelivery"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "UserContact_linkHash_key" ON "UserContact"("linkHash");

-- CreateIndex
CREATE UNIQUE INDEX "PushSubscription_endpointHash_key" ON "PushSubscription"("endpointHash");

-- CreateIndex
CREATE INDEX "PushSubscription_userId_idx" ON "PushSubscription"("userId");

-- AddForeignKey
ALTER TABLE "NoticeDelivery" ADD CONSTRAINT "NoticeDelivery_notificationId_fkey" FOREIGN KEY ("notificationId") REFERENCES "Notification"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "NoticeDelivery" ADD CONSTRAINT "NoticeDelivery_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "NoticeDelivery" ADD CONSTRAINT "NoticeDelivery_emailId_fkey" FOREIGN KEY ("emailId") REFERENCES "Email"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UserContact" ADD CONSTRAINT "UserContact_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PushSubscription" ADD CONSTRAINT "PushSubscription_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "NotificationSetting" ADD CONSTRAINT "NotificationSetting_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

UPDATE "Notification" SET dispatched = true;
CREATE INDEX notification_undispatched ON "Notification" ("createdAt", id) WHERE NOT dispatched;

ALTER TABLE "NotificationSetting"
  ADD CONSTRAINT quiet_hours_are_times CHECK (
    "quietStart" ~ '^([01]\d|2[0-3]):[0-5]\d$' AND "quietEnd" ~ '^([01]\d|2[0-3]):[0-5]\d$' AND "quietStart" <> "quietEnd"
  );

ALTER TABLE "NoticeDelivery"
  ADD CONSTRAINT delivery_goes_outside CHECK (channel <> 'in_app'),
  ADD CONSTRAINT delivery_has_recipient CHECK ("userId" IS NOT NULL OR channel = 'telegram'),
  ADD CONSTRAINT delivery_sent_when CHECK (status <> 'sent' OR "sentAt" IS NOT NULL),
  ADD CONSTRAINT delivery_sending_since CHECK (status <> 'sending' OR "attemptedAt" IS NOT NULL),
  ADD CONSTRAINT delivery_outbox_email CHECK ((status = 'in_outbox') = ("emailId" IS NOT NULL));
CREATE UNIQUE INDEX delivery_once ON "NoticeDelivery" ("notificationId", channel, "userId", "browserId")
  NULLS NOT DISTINCT WHERE "notificationId" IS NOT NULL;
