-- CreateTable
CREATE TABLE "JobFailure" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "payload" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 1,
    "firstFailedAt" TIMESTAMP(3) NOT NULL,
    "failedAt" TIMESTAMP(3) NOT NULL,
    "retriedAt" TIMESTAMP(3),

    CONSTRAINT "JobFailure_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "NoticeMemory" (
    "kind" TEXT NOT NULL,
    "recordId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "priority" "Priority" NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "toldAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "NoticeMemory_pkey" PRIMARY KEY ("kind","recordId","userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "JobFailure_name_payload_key" ON "JobFailure"("name", "payload");

-- AddForeignKey
ALTER TABLE "NoticeMemory" ADD CONSTRAINT "NoticeMemory_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
