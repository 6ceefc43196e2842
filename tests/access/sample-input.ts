import * as z from 'zod';
import { httpApp } from '#server/app.ts';
import type { Browser } from '#tests/support/browser.ts';

export type Shape = z.core.JSONSchema.JSONSchema;

interface Procedure {
  _def: { type: string; inputs: z.ZodType[] };
}

export interface Sampling {
  /** Goes wherever an id does. */
  id: string | ((field: string) => string);
  /** Fills the optional ids too. */
  everyId: boolean;
}

export const PROCEDURE_DEFINITIONS = httpApp.router._def.procedures as unknown as Record<string, Procedure>;

export const isId = (shape: Shape): boolean => shape.format === 'uuid' || Boolean(shape.anyOf?.some(isId));

export const isDayField = (name: string): boolean =>
  /^(from|to|day|date|month|occurrence|birthday|validFrom)$|(Date|Day|On|[uU]ntil|[eE]xpiry)$/.test(name);

function sampleText(name: string, { format, pattern, allOf = [] }: Shape): string {
  if (format === 'date-time') return '2027-04-01T02:00:00.000Z';
  if (isDayField(name) && !pattern) return '2027-03-01';
  if (/zone$/i.test(name)) return 'Asia/Tokyo';
  const candidates = ['1', '09:00', 'ana@example.com', '2027-03-01T00:00:00'];
  const patterns = [{ pattern }, ...allOf].map((each) => new RegExp(each.pattern ?? ''));
  return ['Kyoto', ...candidates].find((text) => patterns.every((each) => each.test(text))) ?? 'Kyoto';
}

export function sample(name: string, shape: Shape, sampling: Sampling): unknown {
  const [choice] = shape.anyOf ?? shape.oneOf ?? [];
  if (choice) return sample(name, choice, sampling);
  if (shape.enum ?? shape.const) return shape.enum?.[0] ?? shape.const;
  if (isId(shape)) return typeof sampling.id === 'string' ? sampling.id : sampling.id(name);
  if ([shape.type].flat().includes('string')) return sampleText(name, shape);
  if (shape.type === 'boolean') return false;
  if (shape.type === 'array') return [sample(name, shape.items as Shape, sampling)];
  if (shape.type !== 'object') return Math.max(shape.minimum ?? 1, 1);
  const fields = (Object.entries(shape.properties ?? {}) as [string, Shape][]).filter(
    ([field, each]) => shape.required?.includes(field) || (sampling.everyId && isId(each)),
  );
  return Object.fromEntries(fields.map(([field, each]) => [field, sample(field, each, sampling)]));
}

export function shapeOf(name: string): Shape | undefined {
  const [schema] = PROCEDURE_DEFINITIONS[name]?._def.inputs ?? [];
  return schema && z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
}

/** The least that a procedure's schema asks for. It may still fail a rule that the schema cannot state. */
export function sampleInput(name: string, sampling: Sampling): string {
  const shape = shapeOf(name);
  return JSON.stringify(shape ? sample('', shape, sampling) : {});
}

export function callWith({ request }: Pick<Browser, 'request'>, name: string, input: string) {
  const url = `/trpc/${name}`;
  return PROCEDURE_DEFINITIONS[name]?._def.type === 'query'
    ? request({ url, query: { input } })
    : request({ method: 'POST', url, payload: input, headers: { 'content-type': 'application/json' } });
}
