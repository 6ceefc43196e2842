import type { ZodType } from 'zod';

/** A kind of background work. A feature declares it; `worker/jobs` says what it does. */
export interface JobType<Payload> {
  name: string;
  /** Ids only: the job reads the record's present state. */
  payload: ZodType<Payload>;
}

export function jobType<Payload>(name: string, payload: ZodType<Payload>): JobType<Payload> {
  return { name, payload };
}
