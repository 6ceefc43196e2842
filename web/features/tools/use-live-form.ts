import {
  type DefaultValues,
  type FieldErrors,
  type FieldValues,
  useForm,
  type UseFormReturn,
  useWatch,
} from 'react-hook-form';
import type * as z from 'zod';

/** A form that is never submitted: `input` follows the typing, and is undefined while that cannot be read. */
export function useLiveForm<Values extends FieldValues, Input>(
  schema: z.ZodType<Input>,
  defaultValues: Values,
): { form: UseFormReturn<Values>; input: Input | undefined } {
  const form = useForm<Values>({
    defaultValues: defaultValues as DefaultValues<Values>,
    mode: 'onTouched',
    resolver: (values) => {
      const problems = (schema.safeParse(values).error?.issues ?? [])
        .map(({ path, message }) => [String(path[0]), { type: 'value', message }] as const)
        .filter(([name]) => values[name] !== null);
      return { values: {}, errors: Object.fromEntries(problems) as FieldErrors<Values> };
    },
  });
  return { form, input: schema.safeParse(useWatch({ control: form.control })).data };
}
