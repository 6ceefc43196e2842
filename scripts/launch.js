// Every npm script starts here, perhaps in a fresh clone: this file and launcher/ import no package until it is installed.
import { commands } from './launcher/commands.js';
import { prepare } from './launcher/prepare.js';
import { say, Stop } from './launcher/project.js';

const [name = '', ...args] = process.argv.slice(2);
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

try {
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Stop(`Lakbay needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
  const command = Object.hasOwn(commands, name) ? commands[name]?.(args) : undefined;
  if (!command) throw new Stop(`"${name}" is not one of ${Object.keys(commands).join(', ')}.`);
  // Vitest keeps a NODE_ENV that is already set, and libraries behave differently under "production".
  if (name === 'test' || name === 'test:servers') process.env.NODE_ENV = 'test';
  await prepare(command.needs);
  await command.run?.();
} catch (error) {
  // Tasks load their own copy of Stop through tsx, so it is known by name.
  if (!(error instanceof Error) || error.constructor.name !== Stop.name) throw error;
  say(error.message);
  process.exitCode = 1;
}
