import { toNestErrors } from '@hookform/resolvers';
import { useEffect, useId, useRef, useState } from 'react';
import {
  type DefaultValues,
  type FieldValues,
  type Path,
  type PathValue,
  type Resolver,
  useForm,
  type UseFormReturn,
} from 'react-hook-form';
import type * as z from 'zod';
import type { FieldErrors } from '#shared/errors.ts';
import { readRefusal } from '../refusal.ts';
import { confirmDiscard, unsavedForms } from '../unsaved-work.tsx';
import { parseValues } from './parse-values.ts';
import { type DraftStatus, useDraft } from './use-draft.ts';

interface Options<Values extends FieldValues, Output, Result> {
  schema: z.ZodType<Output, Values>;
  defaultValues: NoInfer<DefaultValues<Values>>;
  /** When editing, send this `version`: the record's own moves on whenever it is fetched again. */
  submit: (values: Output, version: number) => Promise<Result>;
  onSaved?: (result: Result) => unknown;
  editing?: {
    version: number;
    loadLatest: () => Promise<{ version: number; values: NoInfer<DefaultValues<Values>> }>;
  };
  clearAfterSave?: boolean;
  /** False where leaving loses nothing worth a question, as on the sign-in page. */
  warnOnLeave?: boolean;
}

/** What the form's frame and fields need, whatever the values are. */
export interface FormStatus {
  save: () => Promise<void>;
  isSaving: boolean;
  /** True when nothing would be lost, or the person agrees to lose it. */
  mayClose: () => Promise<boolean>;
  /** A sentence that belongs beside no field. */
  problem: string | undefined;
  /** After a stale save: the values that someone else changed too. */
  theirs: FieldValues | undefined;
  /** The fields on screen. An error for any other path is shown as the problem. */
  shownFields: Set<string>;
  draft: DraftStatus;
}

export type ActionForm<Values extends FieldValues> = UseFormReturn<Values> & FormStatus;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a ?? '') === JSON.stringify(b ?? '');

function messagesOf(error: z.ZodError | undefined): FieldErrors {
  return Object.fromEntries(
    (error?.issues ?? []).toReversed().map((issue) => [issue.path.join('.'), issue.message]),
  );
}

export function useActionForm<Values extends FieldValues, Output, Result>(
  options: Options<Values, Output, Result>,
): ActionForm<Values> {
  const { schema, defaultValues, editing, warnOnLeave = true } = options;
  const id = useId();
  const [shownFields] = useState(() => new Set<string>());
  const [base, setBase] = useState<{ version: number; values: FieldValues }>({
    version: editing?.version ?? 0,
    values: defaultValues,
  });
  const [problem, setProblem] = useState<string>();
  const [theirs, setTheirs] = useState<FieldValues>();
  const saving = useRef(false);

  const resolver: Resolver<Values> = (values, _context, resolverOptions) => {
    const messages = Object.entries(messagesOf(parseValues(schema, values).error));
    if (messages.length === 0) return { values, errors: {} };
    const errors = Object.fromEntries(
      messages.map(([path, message]) => [path || 'form', { type: 'schema', message }]),
    );
    return { values: {}, errors: toNestErrors(errors, resolverOptions) };
  };
  const form = useForm<Values>({ defaultValues, resolver });
  const { isDirty, isSubmitting } = form.formState;
  const draft = useDraft(form, base.values, isDirty && warnOnLeave);

  useEffect(() => {
    if (isDirty && warnOnLeave) unsavedForms.add(id);
    return () => void unsavedForms.delete(id);
  }, [id, isDirty, warnOnLeave]);

  function reportUnshown(fields: FieldErrors): void {
    const unshown = Object.entries(fields).filter(([path]) => !shownFields.has(path));
    setProblem(unshown.map(([, message]) => message).join(' ') || undefined);
  }

  /** Takes the other person's changes into untouched fields, so that saving again undoes none of them. */
  async function catchUp(loadLatest: NonNullable<typeof editing>['loadLatest']): Promise<void> {
    const latest = await loadLatest();
    const mine = form.getValues();
    const contested: FieldValues = {};
    for (const [name, value] of Object.entries<unknown>(latest.values)) {
      if (same(value, base.values[name])) continue;
      if (same(mine[name], base.values[name]))
        form.setValue(name as Path<Values>, value as PathValue<Values, Path<Values>>);
      else contested[name] = value;
    }
    setBase(latest);
    setTheirs(contested);
  }

  async function showRefusal(error: unknown): Promise<void> {
    const { message, reason, fields } = readRefusal(error);
    const shown = Object.entries(fields).filter(([path]) => shownFields.has(path));
    shown.forEach(([path, text], index) =>
      form.setError(path as Path<Values>, { message: text }, { shouldFocus: index === 0 }),
    );
    if (shown.length > 0) reportUnshown(fields);
    else setProblem(message);
    if (reason === 'STALE_VERSION' && editing) {
      await catchUp(editing.loadLatest).catch((failure) => setProblem(readRefusal(failure).message));
    }
  }

  async function send(values: Values): Promise<void> {
    const parsed = parseValues(schema, values);
    if (!parsed.success) return;
    setProblem(undefined);
    setTheirs(undefined);
    let result: Result;
    try {
      result = await options.submit(parsed.data, base.version);
    } catch (error) {
      return showRefusal(error);
    }
    unsavedForms.delete(id);
    form.reset(options.clearAfterSave ? defaultValues : form.getValues());
    if (editing) setBase({ version: base.version + 1, values });
    await options.onSaved?.(result);
  }

  async function save(): Promise<void> {
    // A second Enter can arrive before the button has been drawn as busy.
    if (saving.current) return;
    saving.current = true;
    const showInvalid = (): void => reportUnshown(messagesOf(parseValues(schema, form.getValues()).error));
    await form
      .handleSubmit(send, showInvalid)()
      .finally(() => (saving.current = false));
  }

  async function mayClose(): Promise<boolean> {
    if (saving.current || (unsavedForms.has(id) && !(await confirmDiscard()))) return false;
    unsavedForms.delete(id);
    return true;
  }

  return { ...form, save, isSaving: isSubmitting, mayClose, problem, theirs, shownFields, draft };
}
