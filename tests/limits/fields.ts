import { PROCEDURE_DEFINITIONS, sample, type Sampling, type Shape } from '#tests/access/sample-input.ts';

export interface Field {
  name: string;
  path: string;
  shape: Shape;
  /** The procedure's least input, with this value in the field. */
  holding(value: unknown): unknown;
}

export const NAMES = Object.keys(PROCEDURE_DEFINITIONS);

export const schemaOf = (procedure: string) => PROCEDURE_DEFINITIONS[procedure]?._def.inputs[0];

export const isOfType = ({ shape }: Field, ...types: string[]) =>
  [shape.type].flat().some((type) => types.includes(type as string));

/** Every field of an input, however deep, beginning with the input itself. */
export function* fieldsOf(
  shape: Shape,
  sampling: Sampling,
  parent: Omit<Field, 'shape'> = { name: '', path: '', holding: (value) => value },
): Generator<Field> {
  const choices = shape.anyOf ?? shape.oneOf;
  if (choices) {
    for (const choice of choices) if (choice.type !== 'null') yield* fieldsOf(choice, sampling, parent);
    return;
  }
  yield { ...parent, shape };

  const below = (key: string) => (parent.path ? `${parent.path}.${key}` : key);
  if (shape.type === 'array' && shape.items) {
    const holding = (value: unknown) => parent.holding([value]);
    yield* fieldsOf(shape.items as Shape, sampling, { name: parent.name, path: below('0'), holding });
  }
  if (shape.type !== 'object') return;

  const others = sample(parent.name, shape, sampling) as object;
  const children = Object.entries(shape.properties ?? {});
  if (shape.propertyNames)
    children.push([String(sample('', shape.propertyNames as Shape, sampling)), shape.additionalProperties!]);
  for (const [name, child] of children) {
    const holding = (value: unknown) => parent.holding({ ...others, [name]: value });
    yield* fieldsOf(child as Shape, sampling, { name, path: below(name), holding });
  }
}
