-- CreateEnum
CREATE TYPE "AssistantTurnType" AS ENUM ('chat', 'action', 'error', 'stopped');

-- CreateEnum
CREATE TYPE "AssistantCardState" AS ENUM ('waiting', 'confirmed', 'dismissed');

-- CreateTable
CREATE TABLE "AssistantTurn" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "testMode" BOOLEAN NOT NULL,
    "type" "AssistantTurnType" NOT NULL,
    "prompt" TEXT NOT NULL,
    "response" TEXT NOT NULL,
    "problem" TEXT,
    "tools" TEXT[],
    "about" TEXT[],
    "cleared" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AssistantTurn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AssistantCard" (
    "id" UUID NOT NULL,
    "turnId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "tool" TEXT NOT NULL,
    "input" JSONB NOT NULL,
    "preview" JSONB NOT NULL,
    "state" "AssistantCardState" NOT NULL DEFAULT 'waiting',
    "link" TEXT,

    CONSTRAINT "AssistantCard_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "AssistantTurn_userId_createdAt_idx" ON "AssistantTurn"("userId", "createdAt");

-- CreateIndex
CREATE INDEX "AssistantTurn_createdAt_idx" ON "AssistantTurn"("createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "AssistantCard_turnId_position_key" ON "AssistantCard"("turnId", "position");

-- AddForeignKey
ALTER TABLE "AssistantTurn" ADD CONSTRAINT "AssistantTurn_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AssistantCard" ADD CONSTRAINT "AssistantCard_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "AssistantTurn"("id") ON DELETE CASCADE ON UPDATE CASCADE;
