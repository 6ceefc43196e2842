import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, '../../prisma/schema');

function readSchema() {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith('.prisma'))
    .map((name) => readFileSync(join(FOLDER, name), 'utf8'))
    .join('\n');
}

function modelsIn(schema: string) {
  const models = schema.replace(/^\s*\/\/.*$/gm, '').matchAll(/^model\s+(\w+)\s*\{([^]*?)^\}/gm);
  return [...models].map(([, name, body]) => ({
    name,
    fields: [...body.matchAll(/^\s*(\w+)[ \t]+(\w+)(\[\])?(.*)$/gm)].map(([, name, type, list, rest]) => ({
      name,
      type,
      isList: Boolean(list),
      keys: /@relation\(.*fields:\s*\[(.*?)\]/.exec(rest)?.[1].match(/\w+/g) ?? [],
    })),
  }));
}

/**
 * Every `Model.column` that points at `target`: by a relation, by a many-to-many list, or as a bare column whose name
 * matches `bareName` and that belongs to no relation.
 */
export function referencesTo(target: string, bareName: RegExp, schema = readSchema()) {
  // A tally follows its table by itself.
  const models = modelsIn(schema).filter(({ name }) => !name.endsWith('Tally'));
  const targetFields = models.find(({ name }) => name === target)?.fields ?? [];

  const references = models.flatMap(({ name: model, fields }) => {
    const related = fields.flatMap(({ keys }) => keys);
    const targetHoldsKey = targetFields.some(({ type, keys }) => type === model && keys.length > 0);
    const columns = fields.flatMap(({ name, type, isList, keys }) => {
      if (type === target) return isList && !targetHoldsKey ? [name] : keys;
      return bareName.test(name) && !related.includes(name) ? [name] : [];
    });
    return columns.map((column) => `${model}.${column}`);
  });
  return references.sort();
}
