-- CreateIndex
CREATE INDEX "Client_sortName_idx" ON "Client" USING GIN ("sortName" gin_trgm_ops);

-- CreateIndex
CREATE INDEX "SupplierPayment_searchText_idx" ON "SupplierPayment" USING GIN ("searchText" gin_trgm_ops);

-- CreateIndex
CREATE INDEX "Traveller_searchText_idx" ON "Traveller" USING GIN ("searchText" gin_trgm_ops);

-- Search ranks by how a text begins. The whole of it may be too long for an index.
CREATE INDEX "Enquiry_opening_idx" ON "Enquiry" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "Traveller_opening_idx" ON "Traveller" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "Quote_opening_idx" ON "Quote" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "Booking_opening_idx" ON "Booking" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "Invoice_opening_idx" ON "Invoice" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "Payment_opening_idx" ON "Payment" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "SupplierPayment_opening_idx" ON "SupplierPayment" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "Trip_opening_idx" ON "Trip" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "Task_opening_idx" ON "Task" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "CalendarEvent_opening_idx" ON "CalendarEvent" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "Email_opening_idx" ON "Email" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "Member_opening_idx" ON "Member" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "Contract_opening_idx" ON "Contract" ((left("searchText", 32) COLLATE "C"));
CREATE INDEX "Voucher_opening_idx" ON "Voucher" ((left("searchText", 32) COLLATE "C"));
