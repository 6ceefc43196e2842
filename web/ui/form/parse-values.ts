import { get, set } from 'react-hook-form';
import type * as z from 'zod';

/** A blank day, amount or picker holds null. Where the schema takes no null, it counts as left out. */
export function parseValues<Output>(schema: z.ZodType<Output>, values: object): z.ZodSafeParseResult<Output> {
  const result = schema.safeParse(values);
  const blanks = (result.error?.issues ?? [])
    .map((issue) => issue.path.join('.'))
    .filter((path) => get(values, path) === null);
  if (blanks.length === 0) return result;

  const withoutBlanks = structuredClone(values);
  for (const path of blanks) set(withoutBlanks, path, undefined);
  return schema.safeParse(withoutBlanks);
}
