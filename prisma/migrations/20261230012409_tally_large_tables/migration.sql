-- CreateTable
CREATE TABLE "ClientTally" (
    "tallyId" BIGSERIAL NOT NULL,
    "tally" INTEGER NOT NULL,
    "status" "ClientStatus" NOT NULL,
    "hotness" "Hotness" NOT NULL,
    "ownerId" UUID,
    "trashedAt" TIMESTAMP(3),

    CONSTRAINT "ClientTally_pkey" PRIMARY KEY ("tallyId")
);

-- CreateTable
CREATE TABLE "QuoteTally" (
    "tallyId" BIGSERIAL NOT NULL,
    "tally" INTEGER NOT NULL,
    "status" "QuoteStatus" NOT NULL,
    "ownerId" UUID NOT NULL,
    "testUserId" UUID,
    "trashedAt" TIMESTAMP(3),

    CONSTRAINT "QuoteTally_pkey" PRIMARY KEY ("tallyId")
);

-- CreateTable
CREATE TABLE "TaskTally" (
    "tallyId" BIGSERIAL NOT NULL,
    "tally" INTEGER NOT NULL,
    "status" "TaskStatus" NOT NULL,
    "priority" "Priority" NOT NULL,
    "assigneeId" UUID NOT NULL,
    "testUserId" UUID,
    "trashedAt" TIMESTAMP(3),

    CONSTRAINT "TaskTally_pkey" PRIMARY KEY ("tallyId")
);

-- CreateTable
CREATE TABLE "EmailTally" (
    "tallyId" BIGSERIAL NOT NULL,
    "tally" INTEGER NOT NULL,
    "status" "EmailStatus" NOT NULL,
    "audience" "EmailAudience" NOT NULL,
    "purposeKind" TEXT,
    "authorId" UUID,
    "isFinancial" BOOLEAN NOT NULL,
    "needs" TEXT[],

    CONSTRAINT "EmailTally_pkey" PRIMARY KEY ("tallyId")
);

-- CreateTable
CREATE TABLE "EventTally" (
    "tallyId" BIGSERIAL NOT NULL,
    "tally" INTEGER NOT NULL,
    "recordType" TEXT NOT NULL,
    "actorId" UUID,
    "testUserId" UUID,

    CONSTRAINT "EventTally_pkey" PRIMARY KEY ("tallyId")
);

-- Starts the tally of a table, by the columns that its tally table has. Changes only ever add rows to it, so no two
-- transactions wait for each other there.
CREATE PROCEDURE keep_tally(source text) LANGUAGE plpgsql AS $keep$
DECLARE
  tally text := source || 'Tally';
  counter text := 'tally_' || lower(source);
  columns text; old_columns text; new_columns text;
BEGIN
  SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum), string_agg('OLD.' || quote_ident(attname), ', ' ORDER BY attnum),
    string_agg('NEW.' || quote_ident(attname), ', ' ORDER BY attnum)
  INTO columns, old_columns, new_columns
  FROM pg_attribute WHERE attrelid = quote_ident(tally)::regclass AND attnum > 0 AND NOT attisdropped AND attname NOT IN ('tallyId', 'tally');

  EXECUTE format($sql$
    CREATE OR REPLACE FUNCTION %3$I() RETURNS trigger LANGUAGE plpgsql AS $body$ BEGIN
      IF TG_OP = 'UPDATE' THEN
        INSERT INTO %2$I (%4$s, tally) VALUES (%5$s, -1), (%6$s, 1);
      ELSE
        INSERT INTO %2$I (%4$s, tally) SELECT %4$s, count(*) * CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END FROM changed GROUP BY %4$s;
      END IF;
      RETURN NULL;
    END $body$;
    CREATE OR REPLACE TRIGGER tally_added AFTER INSERT ON %1$I REFERENCING NEW TABLE AS changed EXECUTE FUNCTION %3$I();
    CREATE OR REPLACE TRIGGER tally_removed AFTER DELETE ON %1$I REFERENCING OLD TABLE AS changed EXECUTE FUNCTION %3$I();
    CREATE OR REPLACE TRIGGER tally_moved AFTER UPDATE ON %1$I FOR EACH ROW WHEN ((%5$s) IS DISTINCT FROM (%6$s)) EXECUTE FUNCTION %3$I();
    DELETE FROM %2$I;
    INSERT INTO %2$I (%4$s, tally) SELECT %4$s, count(*) FROM %1$I GROUP BY %4$s;
    ALTER TABLE %2$I SET (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 500)
  $sql$, source, tally, counter, columns, old_columns, new_columns);
END $keep$;

CALL keep_tally('Client');
CALL keep_tally('Quote');
CALL keep_tally('Task');
CALL keep_tally('Email');
CALL keep_tally('Event');

DROP INDEX "Email_count_idx";
