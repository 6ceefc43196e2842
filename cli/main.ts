#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { AppError, codeOf, messageOf, StartupError } from '#server/platform/errors.ts';

interface Command {
  usage: string;
  summary: string;
  /** Loads its own code, so that a light command starts quickly. */
  run(args: string[]): Promise<void>;
}

const COMMANDS: Record<string, Command> = {
  start: {
    usage: 'start',
    summary: 'Run the server and the worker in one process',
    run: async (args) => (await import('./commands/run.ts')).startCommand(args),
  },
  demo: {
    usage: 'demo [--fresh] [--dir FOLDER] [--host ADDRESS]',
    summary: 'Run a sample agency from a folder of its own. It reads no .env file, and sends nothing',
    run: async (args) => (await import('./commands/demo.ts')).demoCommand(args),
  },
  serve: {
    usage: 'serve',
    summary: 'Run a server only (needs DATABASE_URL)',
    run: async (args) => (await import('./commands/run.ts')).serveCommand(args),
  },
  worker: {
    usage: 'worker [--check]',
    summary: 'Run a worker only (needs DATABASE_URL), or check that one is alive on this host',
    run: async (args) => (await import('./commands/run.ts')).workerCommand(args),
  },
  migrate: {
    usage: 'migrate',
    summary: 'Bring the database up to this release, and stop',
    run: async (args) => (await import('./commands/migrate.ts')).migrateCommand(args),
  },
  backup: {
    usage: 'backup FILE',
    summary: 'Write all records and files to one archive. On PostgreSQL, the app may keep running',
    run: async (args) => (await import('./commands/backup.ts')).backupCommand(args),
  },
  restore: {
    usage: 'restore FILE',
    summary: 'Load an archive into an empty database, embedded or PostgreSQL',
    run: async (args) => (await import('./commands/restore.ts')).restoreCommand(args),
  },
  'reset-password': {
    usage: 'reset-password EMAIL',
    summary: 'Give a locked-out user a new password, and turn off their two-step sign-in',
    run: async (args) => (await import('./commands/reset-password.ts')).resetPasswordCommand(args),
  },
  seed: {
    usage: 'seed --clients N',
    summary: 'Fill an empty database with N made-up clients and their sales, to try Lakbay at that size',
    run: async (args) => (await import('./commands/seed.ts')).seedCommand(args),
  },
  import: {
    usage: 'import clients|services|suppliers FILE [--dry-run] [--json] [--date-order dmy|mdy]',
    summary:
      'Import records from a CSV, TSV or xlsx file, or clients from vCards. `lakbay import undo ID` takes them out again',
    run: async (args) => (await import('./commands/import.ts')).importCommand(args),
  },
};

function help(commands: Command[]): string {
  const entries = commands.map(({ usage, summary }) => `  lakbay ${usage}\n      ${summary}`);
  return ['Usage:', ...entries, '', 'Settings come from the environment and from a .env file.'].join('\n');
}

async function main([name = '--help', ...args]: string[]): Promise<void> {
  const asksForHelp = (word: string): boolean => ['--help', '-h'].includes(word);
  if (name === 'help' || asksForHelp(name)) return console.log(help(Object.values(COMMANDS)));

  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new StartupError(`There is no command "${name}": see lakbay --help.`);
  if (args.some(asksForHelp)) return console.log(help([command]));

  // That file describes the real agency.
  if (name !== 'demo' && existsSync('.env')) process.loadEnvFile('.env');
  await command.run(args);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  const isExpected =
    error instanceof StartupError || error instanceof AppError || codeOf(error)?.startsWith('ERR_PARSE_ARGS');
  console.error(isExpected ? messageOf(error) : error);
  process.exit(1);
}
