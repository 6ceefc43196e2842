-- CreateIndex
CREATE INDEX "Client_billingEmail_idx" ON "Client"("billingEmail");
