import { type ErrorCode, ERRORS, type FieldErrors } from '#shared/errors.ts';

type Values = Record<string, string | number>;

export function sentenceFor(code: ErrorCode, values: Values = {}): string {
  return ERRORS[code][1].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? '')).trim();
}

/** A refusal that the person can act on. Naming a field shows the sentence beside it. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly fields: FieldErrors;

  constructor(code: ErrorCode, values: Values = {}, field?: string | FieldErrors) {
    super(sentenceFor(code, values));
    this.name = 'AppError';
    this.code = code;
    this.fields = typeof field === 'string' ? { [field]: this.message } : (field ?? {});
  }
}

export function invalidField(field: string, problem: string): AppError {
  return new AppError('INVALID_INPUT', { problem: `${field}: ${problem}` }, { [field]: problem });
}

/** The row, or NOT_FOUND. A record that the actor may not see is as absent as one that never existed. */
export function found<Row>(row: Row | null | undefined, record: string, field?: string): Row {
  if (row === null || row === undefined) throw new AppError('NOT_FOUND', { record }, field);
  return row;
}

export function wrongState(record: string, state: string, act: string): AppError {
  return new AppError('WRONG_STATE', { record, state: state.replaceAll('_', ' '), act });
}

/** Stops a command with one sentence for the operator, and no stack trace. */
export class StartupError extends Error {
  override name = 'StartupError';
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system or driver error, such as `EADDRINUSE`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
