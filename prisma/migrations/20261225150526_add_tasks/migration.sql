
ALTER TABLE "Task"
  ADD CONSTRAINT "Task_repeat_check" CHECK (
    "repeat" IS NULL OR ("checklistId" IS NULL AND num_nulls("dueDate", "plannedDate", "repeatFrom") = 0)
  ),
  ADD CONSTRAINT "Task_checklist_check" CHECK (num_nulls("checklistId", timing, "timingDays") IN (0, 3));
ALTER TABLE "ChecklistItem" ADD CONSTRAINT "ChecklistItem_days_check" CHECK (days >= 0);

CREATE TRIGGER follow_client BEFORE INSERT OR UPDATE OF "clientId" ON "Task"
  FOR EACH ROW WHEN (NEW."clientId" IS NOT NULL) EXECUTE FUNCTION follow_client();

CREATE FUNCTION order_task() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW."dueOrder" := (coalesce(NEW."dueDate", DATE '9999-12-31') - DATE '1900-01-01') * 4
    + CASE NEW.priority WHEN 'urgent' THEN 0 WHEN 'high' THEN 1 WHEN 'medium' THEN 2 ELSE 3 END;
  RETURN NEW;
END $$;

CREATE TRIGGER order_task BEFORE INSERT OR UPDATE ON "Task" FOR EACH ROW EXECUTE FUNCTION order_task();

INSERT INTO "Checklist" (id, name, scope) VALUES
  ('01900000-0000-7000-8000-00000000c001', 'Domestic trip', 'domestic'),
  ('01900000-0000-7000-8000-00000000c002', 'International trip', 'international');

INSERT INTO "ChecklistItem" ("checklistId", position, timing, days, priority, title, description) VALUES
  ('01900000-0000-7000-8000-00000000c001', 0, 'before_departure', 21, 'high', 'Check names against IDs',
    'Each ticket must match a valid ID. Ask for senior citizen, PWD and student IDs where a discount was given.'),
  ('01900000-0000-7000-8000-00000000c001', 1, 'before_departure', 14, 'high', 'Confirm hotel, transfers and tours',
    'Get each confirmation number in writing, and enter it on the booking.'),
  ('01900000-0000-7000-8000-00000000c001', 2, 'before_departure', 10, 'medium', 'Check local permits and fees',
    'Some islands and parks ask visitors to register or pay a fee. Tell the client what is left to pay on arrival.'),
  ('01900000-0000-7000-8000-00000000c001', 3, 'before_departure', 5, 'high', 'Send tickets, vouchers and the itinerary',
    'Include the baggage allowance, the terminal and a number to call during the trip.'),
  ('01900000-0000-7000-8000-00000000c001', 4, 'before_departure', 1, 'medium', 'Reconfirm flights, ferries and pick-ups',
    'Look for schedule changes and weather warnings, and help with online check-in.'),
  ('01900000-0000-7000-8000-00000000c001', 5, 'after_return', 3, 'low', 'Ask how the trip went',
    'Note what they liked on their record, and take up any complaint with the supplier.'),
  ('01900000-0000-7000-8000-00000000c002', 0, 'before_departure', 60, 'high', 'Collect and check passports',
    'Each should be valid for six months after the return, and match the name on the ticket.'),
  ('01900000-0000-7000-8000-00000000c002', 1, 'before_departure', 45, 'high', 'File visa applications',
    'Check every country on the route, transits too, for each traveller. Cancel this task if nobody needs a visa.'),
  ('01900000-0000-7000-8000-00000000c002', 2, 'before_departure', 30, 'medium', 'Arrange travel insurance',
    'Cover every day away. If the client declines, keep that in writing.'),
  ('01900000-0000-7000-8000-00000000c002', 3, 'before_departure', 30, 'medium', 'Check clearances and health rules',
    'A minor travelling without a parent may need DSWD clearance, and a government employee a travel authority. Check whether vaccinations are required.'),
  ('01900000-0000-7000-8000-00000000c002', 4, 'before_departure', 21, 'high', 'Confirm hotels, transfers and tours',
    'Get each confirmation number in writing, and enter it on the booking.'),
  ('01900000-0000-7000-8000-00000000c002', 5, 'before_departure', 14, 'high', 'Check visas and return passports',
    'Read the name, dates and number of entries on each visa, and record where each passport is.'),
  ('01900000-0000-7000-8000-00000000c002', 6, 'before_departure', 7, 'high', 'Send tickets, vouchers and the itinerary',
    'Say whether the travel tax is paid, and which papers to carry for immigration.'),
  ('01900000-0000-7000-8000-00000000c002', 7, 'before_departure', 2, 'medium', 'Remind travellers about eTravel',
    'Registration is free and opens 72 hours before the flight. The destination may have its own arrival form.'),
  ('01900000-0000-7000-8000-00000000c002', 8, 'before_departure', 1, 'medium', 'Reconfirm flights and pick-ups',
    'Look for schedule and terminal changes, and help with online check-in.'),
  ('01900000-0000-7000-8000-00000000c002', 9, 'after_return', 3, 'low', 'Ask how the trip went',
    'Note what they liked on their record, and take up any complaint with the supplier.');
