-- AlterTable
ALTER TABLE "CalendarEvent" ADD COLUMN     "ruleEnd" TEXT;

-- AlterTable
ALTER TABLE "Holiday" DROP COLUMN "version";

-- AlterTable
ALTER TABLE "HolidayYear" ADD COLUMN     "version" INTEGER NOT NULL;
