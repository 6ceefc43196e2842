-- CreateEnum
CREATE TYPE "ContractStatus" AS ENUM ('draft', 'sent', 'viewed', 'signed', 'declined', 'expired', 'withdrawn');

-- CreateTable
CREATE TABLE "ContractTemplate" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "removedAt" TIMESTAMP(3),

    CONSTRAINT "ContractTemplate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Contract" (
    "id" UUID NOT NULL,
    "number" TEXT NOT NULL,
    "clientId" UUID NOT NULL,
    "quoteId" UUID,
    "optionPosition" INTEGER,
    "bookingId" UUID,
    "ownerId" UUID NOT NULL,
    "status" "ContractStatus" NOT NULL DEFAULT 'draft',
    "title" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "daysToSign" INTEGER NOT NULL,
    "clientName" TEXT,
    "agencyName" TEXT,
    "textHash" TEXT,
    "sentAt" TIMESTAMP(3),
    "signByDate" DATE,
    "viewedAt" TIMESTAMP(3),
    "remindedAt" TIMESTAMP(3),
    "declineReason" TEXT,
    "signedAt" TIMESTAMP(3),
    "signerName" TEXT,
    "signerAddress" TEXT,
    "signerBrowser" TEXT,
    "consent" TEXT,
    "drawing" TEXT,
    "trail" JSONB,
    "sealedFileId" UUID,
    "searchText" TEXT NOT NULL,
    "testUserId" UUID,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "trashedAt" TIMESTAMP(3),

    CONSTRAINT "Contract_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Contract_number_key" ON "Contract"("number");

-- CreateIndex
CREATE UNIQUE INDEX "Contract_sealedFileId_key" ON "Contract"("sealedFileId");

-- CreateIndex
CREATE INDEX "Contract_createdAt_id_idx" ON "Contract"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Contract_status_createdAt_id_idx" ON "Contract"("status", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Contract_status_sealedFileId_idx" ON "Contract"("status", "sealedFileId");

-- CreateIndex
CREATE INDEX "Contract_clientId_idx" ON "Contract"("clientId");

-- CreateIndex
CREATE INDEX "Contract_quoteId_idx" ON "Contract"("quoteId");

-- CreateIndex
CREATE INDEX "Contract_bookingId_idx" ON "Contract"("bookingId");

-- CreateIndex
CREATE INDEX "Contract_ownerId_idx" ON "Contract"("ownerId");

-- CreateIndex
CREATE INDEX "Contract_searchText_idx" ON "Contract" USING GIN ("searchText" gin_trgm_ops);

-- AddForeignKey
ALTER TABLE "Contract" ADD CONSTRAINT "Contract_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Contract" ADD CONSTRAINT "Contract_quoteId_fkey" FOREIGN KEY ("quoteId") REFERENCES "Quote"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Contract" ADD CONSTRAINT "Contract_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Contract" ADD CONSTRAINT "Contract_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Contract" ADD CONSTRAINT "Contract_sealedFileId_fkey" FOREIGN KEY ("sealedFileId") REFERENCES "StoredFile"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Contract"
  ADD CONSTRAINT "Contract_sent_is_whole" CHECK (
    num_nonnulls("clientName", "agencyName", "textHash", "sentAt", "signByDate") = CASE status WHEN 'draft' THEN 0 ELSE 5 END
  ),
  ADD CONSTRAINT "Contract_evidence_is_whole" CHECK (
    num_nonnulls("signedAt", "signerName", "signerAddress", "signerBrowser", consent, trail) = CASE status WHEN 'signed' THEN 6 ELSE 0 END
  ),
  ADD CONSTRAINT "Contract_sealed_is_signed" CHECK ("sealedFileId" IS NULL OR status = 'signed'),
  ADD CONSTRAINT "Contract_trashed_is_draft" CHECK ("trashedAt" IS NULL OR status = 'draft');

-- The text is frozen while it can be signed. Once it is signed, only its links to other records can change.
CREATE FUNCTION freeze_contract() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  loose text[] := ARRAY['clientId', 'quoteId', 'bookingId', 'ownerId', 'searchText', 'version', 'sealedFileId'];
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF OLD.status = 'signed' AND OLD."testUserId" IS NULL THEN
      RAISE EXCEPTION 'A signed contract is never deleted';
    END IF;
    RETURN OLD;
  END IF;
  IF OLD.status IN ('sent', 'viewed') AND (NEW.status = 'draft' OR
    (NEW.title, NEW.body, NEW."textHash") IS DISTINCT FROM (OLD.title, OLD.body, OLD."textHash")) THEN
    RAISE EXCEPTION 'A sent contract is frozen';
  END IF;
  IF OLD.status = 'signed' AND (to_jsonb(NEW) - loose <> to_jsonb(OLD) - loose OR
    (OLD."sealedFileId" IS NOT NULL AND NEW."sealedFileId" IS DISTINCT FROM OLD."sealedFileId")) THEN
    RAISE EXCEPTION 'A signed contract is frozen';
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER freeze_contract BEFORE UPDATE OR DELETE ON "Contract" FOR EACH ROW EXECUTE FUNCTION freeze_contract();
CREATE TRIGGER follow_client BEFORE INSERT ON "Contract" FOR EACH ROW EXECUTE FUNCTION follow_client('live');

INSERT INTO "ContractTemplate" (id, name, "createdAt", body) VALUES
(gen_random_uuid(), 'Travel services agreement', '2000-01-01', $text$This agreement is made on {{contract.date}} between {{agency.name}} (“we”) and {{client.name}} (“you”). You sign it for yourself and for everyone who travels on this booking.

# 1. Your trip
{{trip.title}}
Destination: {{trip.destination}}
Travel dates: {{trip.start}} to {{trip.end}}

We will arrange these services, with the inclusions, exclusions and terms set out in {{trip.reference}}:
{{trip.services}}

# 2. Price and payment
The total price is {{price.total}}, payable as follows:
{{price.schedule}}

Seats, rooms and fares are secured only once they are paid for and the supplier has confirmed them. If a supplier raises a price before then, we will tell you, and you may accept the new price or cancel that service and have back what you paid for it. If a payment is late, suppliers may release your reservations.

# 3. Our part
We act as your agent with the airlines, hotels and tour operators who provide the services, and their own conditions apply. We will book with reasonable care, send your tickets and vouchers before you leave, and tell you promptly of any change that we learn of.

# 4. Your part
Give us every traveller’s name exactly as it appears on their passport or ID, and check each document as soon as you receive it. You are responsible for valid passports, visas, health requirements and travel clearances. Many countries require a passport that is valid for six months beyond your return. Embassies and immigration officers make their own decisions, which we cannot guarantee.

# 5. If you change or cancel
Tell us in writing. We will tell you the suppliers’ penalties and our fee before we act. We will refund what you have paid, less those charges, once the suppliers have refunded us. Promotional fares and services that you leave unused are often not refundable.

# 6. If a supplier changes or cancels
If a supplier, the weather, a government or another event beyond our control disrupts your trip, we will help you rebook and pass on every refund or credit that we recover for you. We strongly recommend travel insurance.

# 7. Your personal information
You allow us to use the travellers’ details to arrange this trip, and to share them with the suppliers and authorities who need them, here and abroad. You may ask us at any time to see or correct them, as the Data Privacy Act of 2012 provides.

# 8. The law
Philippine law governs this agreement, and nothing in it takes away your rights as a consumer or an air passenger. We both agree that it may be signed electronically under the Electronic Commerce Act of 2000.$text$),
(gen_random_uuid(), 'General terms of service', '2000-01-02', $text$These terms apply from {{contract.date}} to the travel that {{agency.name}} (“we”) arranges for {{client.name}} (“you”).

# 1. Quotes and bookings
We will quote each trip in writing, and book it only once you have accepted the quote. Prices and availability can change until a service is paid for and its supplier has confirmed it.

# 2. Payment
You will pay each invoice by its due date. If a payment is late, suppliers may release your reservations.

# 3. Our part and yours
We act as your agent with airlines, hotels and tour operators, whose own conditions apply, and we will book with reasonable care. You are responsible for giving us correct names, and for valid passports, visas and health requirements.

# 4. Changes and cancellations
Ask for them in writing. We will tell you the suppliers’ penalties and our fee before we act, and pass on every refund that we recover for you.

# 5. Your personal information
You allow us to use the travellers’ details to arrange their travel, and to share them with the suppliers and authorities who need them, here and abroad. You may ask us at any time to see or correct them, as the Data Privacy Act of 2012 provides.

# 6. Ending these terms, and the law
Either of us may end these terms in writing; trips already booked stay under them. Philippine law governs them, and we both agree that they may be signed electronically under the Electronic Commerce Act of 2000.$text$);
