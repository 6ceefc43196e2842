import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config.ts';
import { codeOf } from './errors.ts';

export type Log = Logger;

/** A database error's message quotes the row or the arguments, so of those only the last line, the cause, is kept. */
export function safeMessage(error: unknown): string {
  if (!(error instanceof Error)) return 'Something that is not an error was thrown';
  if (!error.name.startsWith('Prisma')) return error.message;
  // The cause itself may end with the value: `invalid input syntax for type uuid: "…"`.
  return (error.message.trim().split('\n').at(-1) ?? '').replace(/: ".*/, '');
}

function describeError(error: unknown): object {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return {
    type: error instanceof Error ? error.name : typeof error,
    code: codeOf(error),
    message: safeMessage(error),
    stack: stack.split('\n').filter((line) => /^\s+at /.test(line)),
  };
}

/** JSON lines on standard error, which leaves standard output to the commands. */
export function createLog(config: Config, destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      level: config.LOG_LEVEL,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { error: describeError },
    },
    destination,
  );
}
