import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { callWith, isId, type Sampling, shapeOf } from '#tests/access/sample-input.ts';
import { buildSmallWorld } from '#tests/demo/small-world.ts';
import { useApp } from '#tests/support/app.ts';
import { type Field, fieldsOf, isOfType, NAMES, schemaOf } from './fields.ts';
import { openRecords } from './records.ts';

const app = useApp();

const WRONG_TYPES = [null, true, 0, 'text', [], [null], {}];
const TEXTS = ['', ' ', 'a\0b', '\ud800', '\'%_\\"', '\r\n', '__proto__', '\u0301'];
const DAYS = ['2027-02-30', '0000-01-01', '1900-01-01', '2199-12-31', '9999-12-31', '9999-12-31T23:59:59Z'];
const NUMBERS = [-1, 0, 0.5, 2 ** 31, 2 ** 53 - 1, 1e308];

function badValues(field: Field): unknown[] {
  const { minimum, maximum } = field.shape;
  if (isId(field.shape)) return [...WRONG_TYPES, ...TEXTS, randomUUID()];
  if (isOfType(field, 'number', 'integer')) return [...WRONG_TYPES, ...NUMBERS, minimum ?? 0, maximum ?? 0];
  return [...WRONG_TYPES, ...TEXTS, ...DAYS, '9'.repeat(30), '999999.9999'];
}

/** A field has one fate for all that its schema refuses, and for all ordinary text, so one of each is sent. */
function* inputsFor(procedure: string, sampling: Sampling) {
  const [shape, schema] = [shapeOf(procedure), schemaOf(procedure)];
  if (!shape || !schema) return;
  const taken = new Set<string>();
  const refused: string[] = [];
  for (const field of fieldsOf(shape, sampling)) {
    const isFreeText = schema.safeParse(field.holding('any words')).success;
    for (const value of badValues(field)) {
      const input = JSON.stringify(field.holding(value));
      if (!schema.safeParse(JSON.parse(input)).success) refused.push(input);
      else if (!isFreeText || /^$|[\0\ud800']/.test(String(value))) taken.add(input);
    }
  }
  yield* taken;
  yield* refused.slice(-1);
}

test('no procedure answers 500 to wrong types, NUL, huge numbers, impossible dates or unknown ids', async () => {
  await buildSmallWorld(app);
  const { idFor, withVersion } = await openRecords(app);
  let admin = await app.as('admin');
  const failed = new Map<string, string>();
  const answers = new Map<number, number>();

  for (const procedure of NAMES) {
    const sampling = { id: (field: string) => idFor(procedure, field), everyId: false };
    for (const input of inputsFor(procedure, sampling)) {
      const { statusCode } = await callWith(admin, procedure, await withVersion(input));
      answers.set(statusCode, (answers.get(statusCode) ?? 0) + 1);
      if (statusCode >= 500) failed.set(procedure, input);
      if (statusCode === 401) admin = await app.as('admin');
    }
  }

  expect([...failed]).toEqual([]);
  // Most calls must get past validation, or the acts behind them were never tried.
  expect(answers.get(200)).toBeGreaterThan(1000);
}, 600_000);
