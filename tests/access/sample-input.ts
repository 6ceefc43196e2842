import * as z from 'zod';
import { httpApp } from '#server/app.ts';
import type { Browser } from '#tests/support/browser.ts';

type Shape = z.core.JSONSchema.JSONSchema;

interface Procedure {
  _def: { type: string; inputs: z.ZodType[] };
}

interface Sampling {
  /** Goes wherever an id does. */
  id: string;
  /** Fills the optional ids too. */
  everyId: boolean;
}

export const PROCEDURE_DEFINITIONS = httpApp.router._def.procedures as unknown as Record<string, Procedure>;

const isId = (shape: Shape): boolean => shape.format === 'uuid' || Boolean(shape.anyOf?.some(isId));

function sampleText(name: string, { format, pattern, allOf = [] }: Shape): string {
  if (format === 'date-time') return '2027-04-01T02:00:00.000Z';
  if (/^(from|to|day|until)$|(Date|Day)$/i.test(name) && !pattern) return '2027-03-01';
  const candidates = ['1', '09:00', 'ana@example.com', '2027-03-01T00:00:00'];
  const patterns = [{ pattern }, ...allOf].map((each) => new RegExp(each.pattern ?? ''));
  return ['Kyoto', ...candidates].find((text) => patterns.every((each) => each.test(text))) ?? 'Kyoto';
}

function sample(name: string, shape: Shape, sampling: Sampling): unknown {
  const [choice] = shape.anyOf ?? shape.oneOf ?? [];
  if (choice) return sample(name, choice, sampling);
  if (shape.enum ?? shape.const) return shape.enum?.[0] ?? shape.const;
  if (isId(shape)) return sampling.id;
  if (shape.type === 'string') return sampleText(name, shape);
  if (shape.type === 'boolean') return false;
  if (shape.type === 'array') return [sample(name, shape.items as Shape, sampling)];
  if (shape.type !== 'object') return Math.max(shape.minimum ?? 1, 1);
  const fields = (Object.entries(shape.properties ?? {}) as [string, Shape][]).filter(
    ([field, each]) => shape.required?.includes(field) || (sampling.everyId && isId(each)),
  );
  return Object.fromEntries(fields.map(([field, each]) => [field, sample(field, each, sampling)]));
}

/** The least that a procedure's schema asks for. It may still fail a rule that the schema cannot state. */
export function sampleInput(name: string, sampling: Sampling): string {
  const [schema] = PROCEDURE_DEFINITIONS[name]?._def.inputs ?? [];
  const shape = schema && z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return JSON.stringify(shape ? sample('', shape, sampling) : {});
}

export function callWith({ request }: Pick<Browser, 'request'>, name: string, input: string) {
  const url = `/trpc/${name}`;
  return PROCEDURE_DEFINITIONS[name]?._def.type === 'query'
    ? request({ url, query: { input } })
    : request({ method: 'POST', url, payload: input, headers: { 'content-type': 'application/json' } });
}
