import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { FieldProps } from '#web/ui/form/field.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';

/** The first field of a page that asks who is there. */
export function OwnEmailField<Values extends FieldValues>(
  props: Omit<FieldProps<Values, string>, 'label'>,
): ReactNode {
  return <TextField {...props} label="Email" type="email" autoComplete="username" autoFocus />;
}
