import { posix } from 'node:path';
import { parseSync, Visitor, type Node } from 'oxc-parser';

export interface Import {
  /** From the project's root. */
  target: string;
  line: number;
  /** True only of `import type`: `import { type A }` still loads the module. */
  typeOnly: boolean;
}

/** What a file imports from the project itself, however it is written. Packages are left out. */
export function readImports(file: string, text: string): Import[] {
  const imports: Import[] = [];
  const add = (source: Node | null, typeOnly: boolean): void => {
    const specifier = source && specifierOf(source);
    const target = specifier && resolve(file, specifier);
    if (target) imports.push({ target, line: text.slice(0, source.start).split('\n').length, typeOnly });
  };
  new Visitor({
    ImportDeclaration: (node) => add(node.source, node.importKind === 'type'),
    ExportNamedDeclaration: (node) => add(node.source, node.exportKind === 'type'),
    ExportAllDeclaration: (node) => add(node.source, node.exportKind === 'type'),
    ImportExpression: (node) => add(node.source, false),
    TSImportType: (node) => add(node.source, true),
  }).visit(parseSync(file, text).program);
  return imports;
}

function specifierOf(source: Node): string | null {
  if (source.type === 'TemplateLiteral') return source.quasis.map((part) => part.value.raw).join('*');
  return source.type === 'Literal' && typeof source.value === 'string' ? source.value : null;
}

function resolve(file: string, specifier: string): string | null {
  if (specifier.startsWith('#')) return posix.normalize(specifier.slice(1));
  return specifier.startsWith('.') ? posix.join(posix.dirname(file), specifier) : null;
}
