import { join, relative } from 'node:path';
import { root, say } from './launcher/project.js';
import { writeMigration } from './schema/migrations.ts';

const args = process.argv.slice(2);
const file = await writeMigration(join(root, 'prisma'), {
  name: args.filter((arg) => arg !== '--empty').join(' '),
  allowEmpty: args.includes('--empty'),
  now: new Date(),
});
say(
  `Wrote ${relative(root, file)}. Read it before you commit: a renamed column appears as a drop and an add.`,
);
