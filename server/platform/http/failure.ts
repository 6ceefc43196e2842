import { TRPCError } from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { ZodError } from 'zod';
import { type ErrorDetails, ERRORS, type FieldErrors } from '#shared/errors.ts';
import { isDatabaseOutage } from '../db/outage.ts';
import { AppError, codeOf } from '../errors.ts';

export const MAX_BATCH_CALLS = 30;

function fromZod({ issues }: ZodError): AppError {
  const fields: FieldErrors = {};
  for (const issue of issues.slice(0, 50)) fields[issue.path.join('.') || 'input'] ??= issue.message;
  const problem = Object.entries(fields)
    .slice(0, 3)
    .map(([field, message]) => `${field}: ${message}`)
    .join('; ');
  return new AppError('INVALID_INPUT', { problem }, fields);
}

/** The database refuses a new row whose client went to the trash after the act had checked. */
function fromTrigger(error: unknown): AppError | null {
  const isGone = error instanceof Error && error.message.includes('client_is_gone');
  return isGone ? new AppError('NOT_FOUND', { record: 'client' }) : null;
}

function fromTrpc(error: TRPCError): AppError | null {
  if (error.cause instanceof AppError) return error.cause;
  if (error.code === 'INTERNAL_SERVER_ERROR') return fromTrigger(error.cause);
  if (error.cause instanceof ZodError) return fromZod(error.cause);
  if (error.code === 'NOT_FOUND') return new AppError('NOT_FOUND', { record: 'procedure' });
  if (error.message.startsWith('Batch call exceeds'))
    return new AppError('BAD_CALL', { problem: `a batch holds at most ${MAX_BATCH_CALLS} calls` });
  return new AppError('BAD_CALL', { problem: error.message.slice(0, 200) });
}

/** The refusal that an error stands for. Null for a fault of ours, whose details must stay in the log. */
export function asRefusal(error: unknown): AppError | null {
  if (error instanceof AppError) return error;
  if (isDatabaseOutage(error instanceof TRPCError ? error.cause : error))
    return new AppError('DATABASE_DOWN');
  if (error instanceof TRPCError) return fromTrpc(error);
  if (error instanceof ZodError) return fromZod(error);
  if (error instanceof Error && /^FST_ERR_(CTP|BAD_URL|MAX_PARAM)/.test(codeOf(error) ?? '')) {
    return new AppError('BAD_CALL', { problem: error.message });
  }
  return null;
}

export interface Failure {
  message: string;
  data: ErrorDetails & { code: TRPCError['code']; httpStatus: number };
}

/** What the caller is told, in one shape for procedures and plain routes. */
export function describeFailure(error: unknown, requestId: string): Failure {
  const refusal = asRefusal(error) ?? new AppError('UNEXPECTED', { requestId });
  const [code] = ERRORS[refusal.code];
  const httpStatus = getHTTPStatusCodeFromError(new TRPCError({ code }));
  return {
    message: refusal.message,
    data: { code, httpStatus, reason: refusal.code, fields: refusal.fields, requestId },
  };
}
