import * as z from 'zod';

export const DATABASES = { postgres: 'PostgreSQL', embedded: 'Embedded' };
export type Database = keyof typeof DATABASES;

const commaList = (fallback: string) =>
  z
    .string()
    .default(fallback)
    .transform((text) => text.split(','));

const schema = z.object({
  SPEED_CLIENTS: commaList('10000,100000').pipe(z.array(z.coerce.number<string>().int().positive())),
  SPEED_DATABASE: commaList('postgres,embedded').pipe(z.array(z.enum(['postgres', 'embedded']))),
  SPEED_ONLY: z.string().default(''),
  SPEED_BUSY_SECONDS: z.coerce.number().positive().default(60),
  SPEED_SEEDED_DIR: z.string().optional(),
  SPEED_SEEDED_URL: z.string().optional(),
});

export const settings = schema.parse(process.env);

/** SPEED_ONLY is a pattern for "GROUP: CALL", such as `^lists: invoices` or `^(search|busy)`. */
export function isWanted(group: string, name = '') {
  return new RegExp(settings.SPEED_ONLY, 'i').test(`${group}: ${name}`);
}
