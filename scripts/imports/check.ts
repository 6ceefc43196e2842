import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GENERATED } from '../launcher/stamps.js';
import { readImports } from './read.ts';
import { importProblem, MAY_IMPORT, placementProblem } from './rules.ts';

/** One line for each place where the project in this folder imports against the grain. */
export function importProblems(folder: string): string[] {
  const files = sourceFiles(folder);
  if (files.length === 0) return [`There is no source to check in ${folder}.`];
  return files.flatMap((file) => {
    const misplaced = placementProblem(file);
    if (misplaced) return [`${file}: ${misplaced}.`];
    return readImports(file, readFileSync(join(folder, file), 'utf8')).flatMap((found) => {
      const problem = importProblem(file, found);
      return problem ? [`${file}:${found.line} imports ${found.target}: ${problem}.`] : [];
    });
  });
}

function sourceFiles(folder: string): string[] {
  return Object.keys(MAY_IMPORT)
    .filter((layer) => existsSync(join(folder, layer)))
    .flatMap((layer) =>
      readdirSync(join(folder, layer), { recursive: true, encoding: 'utf8' }).map(
        (name) => `${layer}/${name.replaceAll('\\', '/')}`,
      ),
    )
    .filter(
      (file) =>
        /\.[cm]?[jt]sx?$/.test(file) && !file.startsWith(GENERATED) && !file.includes('/node_modules/'),
    );
}
