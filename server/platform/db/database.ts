import type { PgPool } from 'bullmq';
import type { Pool } from 'pg';

/** All that differs between the embedded database and a PostgreSQL server. */
export interface Database {
  pool: Pool;
  /** What BullMQ connects through when there is no Redis. */
  queuePool: PgPool;
  /** Does the housekeeping that a server does by itself. */
  maintain(): Promise<void>;
  close(): Promise<void>;
}
