import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../launcher/project.js';

const FOLDER = join(root, 'dist/cli');
const MAIN = join(FOLDER, 'main.js');
const SHEBANG = '#!/usr/bin/env node\n';
const KEEP_OLD_CHUNKS_MS = 60 * 60 * 1000;

/**
 * Puts a build in place without disturbing a command that is running from the previous one: each file appears whole,
 * main.js comes last, and the chunks that such a command may still load stay for a while.
 * @param {import('esbuild').OutputFile[]} files
 */
export function publish(files) {
  mkdirSync(FOLDER, { recursive: true });
  for (const { path, text } of files.toSorted((a, b) => Number(a.path === MAIN) - Number(b.path === MAIN))) {
    const isMain = path === MAIN;
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, isMain && !text.startsWith('#!') ? SHEBANG + text : text, {
      mode: isMain ? 0o755 : 0o644,
    });
    renameSync(draft, path);
  }
  for (const name of readdirSync(FOLDER)) {
    const path = join(FOLDER, name);
    if (Date.now() - statSync(path).mtimeMs > KEEP_OLD_CHUNKS_MS) rmSync(path);
  }
}
