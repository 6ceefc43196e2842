-- CreateEnum
CREATE TYPE "RuleKey" AS ENUM ('welcome', 'quote', 'contract', 'instalment', 'departure', 'homecoming', 'birthday', 'win_back');

-- CreateEnum
CREATE TYPE "RuleAction" AS ENUM ('email', 'task');

-- CreateEnum
CREATE TYPE "TemplateCategory" AS ENUM ('general', 'campaign', 'welcome', 'quote_follow_up', 'contract_reminder', 'payment_reminder', 'payment_overdue', 'pre_departure', 'welcome_home', 'birthday_greeting', 'win_back');

-- CreateTable
CREATE TABLE "AutomationRule" (
    "key" "RuleKey" NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT false,
    "days" INTEGER NOT NULL,
    "action" "RuleAction" NOT NULL DEFAULT 'email',
    "since" TIMESTAMP(3) NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "AutomationRule_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "RuleFiring" (
    "id" UUID NOT NULL,
    "rule" "RuleKey" NOT NULL,
    "recordId" UUID NOT NULL,
    "occasion" TEXT NOT NULL,
    "clientId" UUID NOT NULL,
    "emailId" UUID,
    "taskId" UUID,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "RuleFiring_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EmailTemplate" (
    "id" UUID NOT NULL,
    "category" "TemplateCategory" NOT NULL,
    "name" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "isActive" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "removedAt" TIMESTAMP(3),

    CONSTRAINT "EmailTemplate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Suppression" (
    "addressHash" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Suppression_pkey" PRIMARY KEY ("addressHash")
);

-- CreateIndex
CREATE UNIQUE INDEX "RuleFiring_emailId_key" ON "RuleFiring"("emailId");

-- CreateIndex
CREATE UNIQUE INDEX "RuleFiring_taskId_key" ON "RuleFiring"("taskId");

-- CreateIndex
CREATE INDEX "RuleFiring_rule_createdAt_id_idx" ON "RuleFiring"("rule", "createdAt", "id");

-- CreateIndex
CREATE INDEX "RuleFiring_clientId_idx" ON "RuleFiring"("clientId");

-- CreateIndex
CREATE UNIQUE INDEX "RuleFiring_rule_recordId_occasion_key" ON "RuleFiring"("rule", "recordId", "occasion");

-- AddForeignKey
ALTER TABLE "RuleFiring" ADD CONSTRAINT "RuleFiring_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RuleFiring" ADD CONSTRAINT "RuleFiring_emailId_fkey" FOREIGN KEY ("emailId") REFERENCES "Email"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RuleFiring" ADD CONSTRAINT "RuleFiring_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE SET NULL ON UPDATE CASCADE;

CREATE UNIQUE INDEX one_active_template ON "EmailTemplate" (category) WHERE "isActive" AND "removedAt" IS NULL;
CREATE UNIQUE INDEX one_birthday_event ON "CalendarEvent" ("clientId") WHERE "isBirthday";
ALTER TABLE "AutomationRule" ADD CONSTRAINT rule_delay_is_not_negative CHECK (days >= 0);
CREATE TRIGGER follow_client BEFORE INSERT ON "RuleFiring" FOR EACH ROW EXECUTE FUNCTION follow_client('live');

INSERT INTO "AutomationRule" (key, enabled, days, since) VALUES
  ('welcome', false, 0, 'epoch'),
  ('quote', false, 3, 'epoch'),
  ('contract', false, 3, 'epoch'),
  ('instalment', false, 3, 'epoch'),
  ('departure', false, 7, 'epoch'),
  ('homecoming', false, 2, 'epoch'),
  ('birthday', true, 0, 'epoch'),
  ('win_back', false, 365, 'epoch');
