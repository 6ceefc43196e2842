
-- A total is counted from an index alone only where the table's pages have been vacuumed since they last changed.
-- By default that waits until a fifth of the rows have.
DO $$
DECLARE name text;
BEGIN
  FOREACH name IN ARRAY ARRAY['Client', 'Enquiry', 'Quote', 'Booking', 'Invoice', 'Payment', 'Task', 'Email', 'Event', 'JournalLine'] LOOP
    EXECUTE format(
      'ALTER TABLE %I SET (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_insert_scale_factor = 0.01)', name);
  END LOOP;
END $$;
