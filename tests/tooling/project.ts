import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/launcher/project.js';
import { folderWith } from './folder.ts';

const COPIED = [
  'scripts',
  'package.json',
  'package-lock.json',
  'prisma.config.ts',
  'tsconfig.base.json',
  '.oxlintrc.json',
  '.prettierignore',
];

const SCHEMA = `
generator client {
  provider = "prisma-client"
  output   = "../../server/platform/generated"
}
datasource db {
  provider = "postgresql"
}
model Port {
  code String @id
}
`;

/** A tiny project with our real scripts. It borrows the installed packages, so its npm only notes what it was asked. */
export function projectWith(files: Record<string, string>) {
  const folder = folderWith({
    'npm-cli.js': `import fs from 'node:fs'; fs.appendFileSync('npm.log', process.argv.slice(2).join(' ') + '\\n');`,
    'prisma/schema/schema.prisma': SCHEMA,
    ...files,
  });
  for (const name of COPIED) cpSync(join(root, name), join(folder, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');

  async function run(...args: string[]) {
    const child = spawn(process.execPath, ['scripts/launch.js', ...args], {
      cwd: folder,
      env: { ...process.env, npm_execpath: join(folder, 'npm-cli.js') },
    });
    const printed = { stdout: '', stderr: '' };
    child.stdout.on('data', (text) => (printed.stdout += text));
    child.stderr.on('data', (text) => (printed.stderr += text));
    const [code] = await once(child, 'close');
    return { code, ...printed };
  }

  return { folder, run };
}
