-- AlterTable
ALTER TABLE "Client" ADD COLUMN     "birthdayKey" INTEGER,
ADD COLUMN     "netPaid" BIGINT NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Traveller" ADD COLUMN     "searchText" TEXT NOT NULL DEFAULT '';

-- CreateTable
CREATE TABLE "SavedList" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "sortName" TEXT NOT NULL,
    "filter" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SavedList_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "SavedList_userId_sortName_key" ON "SavedList"("userId", "sortName");

-- CreateIndex
CREATE INDEX "Client_birthdayKey_idx" ON "Client"("birthdayKey");

-- CreateIndex
CREATE INDEX "Client_netPaid_idx" ON "Client"("netPaid");

-- AddForeignKey
ALTER TABLE "SavedList" ADD CONSTRAINT "SavedList_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE FUNCTION keep_birthday_key() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW."birthdayKey" := replace(substring(NEW.birthday FROM '\d\d-\d\d$'), '-', '')::int;
  RETURN NEW;
END $$;
CREATE TRIGGER keep_birthday_key BEFORE INSERT OR UPDATE OF birthday, "birthdayKey" ON "Client"
  FOR EACH ROW EXECUTE FUNCTION keep_birthday_key();
UPDATE "Client" SET birthday = birthday WHERE birthday IS NOT NULL;
