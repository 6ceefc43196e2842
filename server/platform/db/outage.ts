import { codeOf } from '../errors.ts';
import { safeMessage } from '../log.ts';

/** Prisma's codes for a server that is away, silent, hung up or full, and the socket errors that it passes on. */
const CODES = /^(P1001|P1008|P1017|P2037|ECONNREFUSED|EPIPE|EHOSTUNREACH|ENETUNREACH|EAI_AGAIN)$/;
/** PostgreSQL's own: a broken connection, or a server that is shutting down, has crashed or is starting. */
const STATES = /^(08\w{3}|57P0[123])$/;
const KINDS = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections)$/;
/** The driver gives these no code. */
const MESSAGES =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

interface Wrapped extends Error {
  meta?: { driverAdapterError?: Wrapped };
  cause?: { kind?: string; originalCode?: string };
}

/** True when the error says only that the database could not be reached, so that the same call may work later. */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { kind = '', originalCode = '' } =
    ((error as Wrapped).meta?.driverAdapterError ?? (error as Wrapped)).cause ?? {};
  const isFromDriver = error.name.startsWith('Prisma') || error instanceof AggregateError;
  return (
    KINDS.test(kind) ||
    STATES.test(originalCode) ||
    MESSAGES.test(safeMessage(error)) ||
    (isFromDriver && CODES.test(codeOf(error) ?? ''))
  );
}
