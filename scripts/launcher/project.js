import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure whose message is all that its reader needs. */
export class Stop extends Error {}

/**
 * Standard output belongs to the command, which may be printing JSON.
 * @param {string} line
 */
export function say(line) {
  process.stderr.write(`${line}\n`);
}

/**
 * The script behind an installed package's command. Node runs it directly, so no shell is needed on any system.
 * @param {string} packageName
 * @returns {string}
 */
export function binOf(packageName, command = packageName) {
  const folder = join(root, 'node_modules', packageName);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = typeof bin === 'string' ? bin : bin[command];
  if (!script) throw new Stop(`The package ${packageName} has no ${command} command.`);
  return join(folder, script);
}
