import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { isDayField, sample, type Shape, shapeOf } from '#tests/access/sample-input.ts';
import { type Field, fieldsOf, isOfType, NAMES, schemaOf } from './fields.ts';

const sampling = { id: randomUUID(), everyId: false };

const FIELDS = NAMES.flatMap((procedure) => {
  const shape = shapeOf(procedure);
  return shape ? [...fieldsOf(shape, sampling)].map((field) => ({ ...field, procedure })) : [];
});

function isRefused(schema: z.ZodType, field: Field, value: unknown) {
  const issues = schema.safeParse(field.holding(value)).error?.issues ?? [];
  // A union, or a rule for a whole list, reports at its own path, which is above the field's.
  return issues.some(
    ({ path, code }) =>
      [field.path, field.path.replace(/\.0$/, '')].includes(path.join('.')) ||
      (code === 'invalid_union' && field.path.startsWith(path.join('.'))),
  );
}

/** Names the fields of this kind that take one of the values. */
function takers(isOfKind: (field: Field) => boolean, valuesFor: (field: Field) => unknown[]) {
  const fields = FIELDS.filter(isOfKind);
  expect(fields.length).toBeGreaterThan(30);
  return fields
    .filter((field) => valuesFor(field).some((value) => !isRefused(schemaOf(field.procedure)!, field, value)))
    .map(({ procedure, path }) => `${procedure} ${path}`);
}

const isText = (field: Field) => isOfType(field, 'string');

test('a field with no limit is noticed', () => {
  const schema = z.object({ lines: z.array(z.object({ note: z.string(), title: z.string().max(5) })) });
  const fields = [...fieldsOf(z.toJSONSchema(schema), sampling)].filter(isText);
  expect(fields.map((field) => [field.path, isRefused(schema, field, 'too long')])).toEqual([
    ['lines.0.note', false],
    ['lines.0.title', true],
  ]);
});

test('every text has a limit', () => {
  const long = ['a'.repeat(500_001), '1'.repeat(500_001)];
  expect(takers(isText, () => long)).toEqual([]);
});

test('every list has a limit', () => {
  const tooMany = ({ name, shape }: Field) => [
    Array.from({ length: (shape.maxItems ?? 0) + 1 }).fill(sample(name, shape.items as Shape, sampling)),
  ];
  expect(takers((field) => isOfType(field, 'array'), tooMany)).toEqual([]);
});

test('every number has two limits', () => {
  const huge = [Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, 1e308];
  expect(
    takers(
      (field) => isOfType(field, 'number', 'integer'),
      () => huge,
    ),
  ).toEqual([]);
});

test('no date takes a day that does not exist, or one centuries away', () => {
  const isDay = (field: Field) => isText(field) && isDayField(field.name) && !field.shape.maxLength;
  const days = ['2027-02-29', '2027-13-01', '0000-00-00', '0001-01-01', '9999-12-31', '275760-09-13'];
  expect(takers(isDay, () => days)).toEqual([]);
});
