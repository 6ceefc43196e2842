-- CreateEnum
CREATE TYPE "SupplierType" AS ENUM ('hotel', 'airline', 'tour_operator', 'transport', 'restaurant', 'activity_provider', 'cruise_line', 'government', 'insurance', 'other');

-- CreateEnum
CREATE TYPE "CatalogueCategory" AS ENUM ('beach', 'city', 'adventure', 'cultural', 'luxury', 'budget', 'family', 'honeymoon');

-- CreateEnum
CREATE TYPE "ImportKind" AS ENUM ('clients', 'services', 'suppliers');

-- AlterTable
ALTER TABLE "Supplier" ADD COLUMN     "address" TEXT,
ADD COLUMN     "commissionPercent" DECIMAL(7,4),
ADD COLUMN     "contacts" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "currency" "Currency" NOT NULL DEFAULT 'PHP',
ADD COLUMN     "notes" TEXT,
ADD COLUMN     "searchText" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "terms" TEXT,
ADD COLUMN     "type" "SupplierType" NOT NULL DEFAULT 'other';

-- AlterTable
ALTER TABLE "Import" ADD COLUMN     "kind" "ImportKind" NOT NULL DEFAULT 'clients';

-- AlterTable
ALTER TABLE "ImportRow" ADD COLUMN     "recordId" UUID;

-- CreateTable
CREATE TABLE "Service" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "category" "CatalogueCategory",
    "supplierId" UUID,
    "passThrough" BOOLEAN NOT NULL DEFAULT false,
    "currency" "Currency" NOT NULL,
    "unitPrice" BIGINT NOT NULL,
    "childPrice" BIGINT,
    "costCurrency" "Currency" NOT NULL,
    "unitCost" BIGINT,
    "childCost" BIGINT,
    "validFrom" DATE,
    "validUntil" DATE,
    "sortName" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "trashedAt" TIMESTAMP(3),

    CONSTRAINT "Service_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Package" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "category" "CatalogueCategory",
    "currency" "Currency" NOT NULL,
    "validFrom" DATE,
    "validUntil" DATE,
    "sortName" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "trashedAt" TIMESTAMP(3),

    CONSTRAINT "Package_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PackageLine" (
    "id" UUID NOT NULL,
    "packageId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "description" TEXT NOT NULL,
    "quantity" DECIMAL(10,4) NOT NULL,
    "supplierId" UUID,
    "passThrough" BOOLEAN NOT NULL,
    "unitPrice" BIGINT NOT NULL,
    "childPrice" BIGINT,
    "costCurrency" "Currency" NOT NULL,
    "unitCost" BIGINT,
    "childCost" BIGINT,

    CONSTRAINT "PackageLine_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Service_sortName_id_idx" ON "Service"("sortName", "id");

-- CreateIndex
CREATE INDEX "Service_createdAt_id_idx" ON "Service"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Service_supplierId_idx" ON "Service"("supplierId");

-- CreateIndex
CREATE INDEX "Service_searchText_idx" ON "Service" USING GIN ("searchText" gin_trgm_ops);

-- CreateIndex
CREATE INDEX "Package_sortName_id_idx" ON "Package"("sortName", "id");

-- CreateIndex
CREATE INDEX "Package_createdAt_id_idx" ON "Package"("createdAt", "id");

-- CreateIndex
CREATE INDEX "PackageLine_packageId_idx" ON "PackageLine"("packageId");

-- CreateIndex
CREATE INDEX "PackageLine_supplierId_idx" ON "PackageLine"("supplierId");

-- AddForeignKey
ALTER TABLE "Service" ADD CONSTRAINT "Service_supplierId_fkey" FOREIGN KEY ("supplierId") REFERENCES "Supplier"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PackageLine" ADD CONSTRAINT "PackageLine_packageId_fkey" FOREIGN KEY ("packageId") REFERENCES "Package"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PackageLine" ADD CONSTRAINT "PackageLine_supplierId_fkey" FOREIGN KEY ("supplierId") REFERENCES "Supplier"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

UPDATE "Supplier" SET "searchText" = "sortName";
ALTER TABLE "Service" ALTER COLUMN "sortName" TYPE text COLLATE "C";
ALTER TABLE "Package" ALTER COLUMN "sortName" TYPE text COLLATE "C";

ALTER TABLE "Supplier" ADD CONSTRAINT supplier_commission CHECK ("commissionPercent" BETWEEN 0 AND 100);
ALTER TABLE "Service"
  ADD CONSTRAINT service_amounts CHECK (LEAST("unitPrice", "childPrice", "unitCost", "childCost") >= 0),
  ADD CONSTRAINT service_passes_through CHECK (NOT "passThrough" OR COALESCE("unitCost", "childCost") IS NULL),
  ADD CONSTRAINT service_dates CHECK ("validFrom" <= "validUntil");
ALTER TABLE "Package" ADD CONSTRAINT package_dates CHECK ("validFrom" <= "validUntil");
ALTER TABLE "PackageLine"
  ADD CONSTRAINT package_line_amounts
    CHECK (quantity > 0 AND LEAST("unitPrice", "childPrice", "unitCost", "childCost") >= 0),
  ADD CONSTRAINT package_line_passes_through CHECK (NOT "passThrough" OR COALESCE("unitCost", "childCost") IS NULL);

-- Starter items, which the agency may edit or trash. A child pays the standard reduced rate.
INSERT INTO "Service"
  (id, name, "passThrough", currency, "costCurrency", "unitPrice", "childPrice", "sortName", "searchText", "createdAt")
SELECT id::uuid, name, true, 'PHP', 'PHP', adult, child, lower(name), lower(name), now() AT TIME ZONE 'UTC'
FROM (VALUES
  ('00000000-0000-7000-8000-000000000101', 'Philippine travel tax, economy', 162000, 81000),
  ('00000000-0000-7000-8000-000000000102', 'Philippine travel tax, first class', 270000, 135000),
  ('00000000-0000-7000-8000-000000000103', 'Philippine travel tax, OFW dependant, economy', 30000, NULL),
  ('00000000-0000-7000-8000-000000000104', 'Philippine travel tax, OFW dependant, first class', 40000, NULL)
) AS tax (id, name, adult, child);
